//! An ICPC problem package, in the legacy version of the format.

use super::problem::Delivery;
use super::{Error, Kind, Problem, Result, Text};

const SEARCH: &str = include_str!("search.py");
/// Tests of each kind.
const ROUNDS: u64 = 2;

impl Problem {
    /// The files of an ICPC problem package, each named by its path there. Each validator is two
    /// scripts, `build` and `run`, which must be made executable, and needs a `wordladder` command
    /// beside them.
    ///
    /// # Errors
    /// If the problem's solutions do not read stdin.
    pub fn package(&'static self, seed: u64) -> Result<Vec<Text>> {
        let Delivery::Stdin { title, statement, solution } = self.delivery else {
            let readers = Self::all()
                .iter()
                .filter(|problem| matches!(problem.delivery, Delivery::Stdin { .. }));
            let readers = Vec::from_iter(readers.map(Self::name)).join(", ");
            return Err(Error::Refused(format!(
                "a package needs a problem that reads stdin: one of {readers}"
            )));
        };
        let name = self.name;
        let id = u64::from(crc32fast::hash(self.name.as_bytes()));
        let about = format!(
            "name: {title}\nuuid: {id:08x}-0000-4000-8000-{:012x}\nlicense: permission\nrights_owner: The wordladder authors\nvalidation: custom\n",
            seed % (1 << 48)
        );
        let script = |arguments: String| {
            format!("#!/bin/sh\nexec \"$(dirname \"$0\")/wordladder\" judge {arguments} \"$@\"\n")
        };
        let mut files = vec![
            Text::new("problem.yaml", about),
            Text::new(
                "problem_statement/problem.en.tex",
                format!("\\problemname{{{title}}}\n\n{statement}"),
            ),
            Text::new(
                "input_validators/validate/run",
                script(format!("validate {name} --strict --icpc -")),
            ),
            Text::new("output_validators/check/run", script(format!("check {name} --icpc"))),
        ];
        for folder in ["input_validators/validate", "output_validators/check"] {
            // Judges know a validator by this script, and archives can lose permissions.
            files.push(Text::new(
                &format!("{folder}/build"),
                "#!/bin/sh\nchmod +x run wordladder\n",
            ));
        }
        // Taking the newest word from the queue finds a ladder, but not always a shortest one.
        for (folder, search) in [
            ("accepted/breadth_first", SEARCH.to_owned()),
            ("wrong_answer/depth_first", SEARCH.replace("popleft", "pop")),
        ] {
            files.push(Text::new(&format!("submissions/{folder}/main.py"), solution));
            files.push(Text::new(&format!("submissions/{folder}/search.py"), search));
        }
        let kinds = Kind::all().filter(|kind| kind.fits(self, self.usual_limits()));
        let secret = kinds.flat_map(|kind| (0..ROUNDS).map(move |_| ("secret", kind)));
        for ((folder, kind), number) in
            [("sample", Kind::Adjacent)].into_iter().chain(secret).zip(0..)
        {
            let input = self.generate(kind, seed.wrapping_add(number), None)?.input();
            let mut answer = Vec::new();
            self.solve(&input, &mut answer)?;
            let stem = format!("data/{folder}/{number:02}-{}", kind.name());
            files.extend([
                Text::new(&format!("{stem}.in"), input.bytes()),
                Text::new(&format!("{stem}.ans"), answer),
            ]);
        }
        Ok(files)
    }
}
