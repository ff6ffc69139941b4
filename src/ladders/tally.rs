//! Counts ladders without listing them: a word's count is the sum of its children's.

use super::graph::{FAN, Graph, Node};
use crate::count::add_limbs;
use crate::util::fast_paths::FastPath;
use crate::util::watch::{STRIDE, Watch, Watched};

/// For each node of one layer, the number of ladders from it to the end.
///
/// All the numbers have the same number of limbs, one until they outgrow it, and lie in one
/// buffer. So counting takes machine words when it can, and never allocates once warm.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    first: Node,
    width: usize,
    /// The nodes' numbers, and then those of the layer's fans.
    limbs: Vec<u64>,
    /// Whether a top limb is so large that the next layer's sums could overflow it.
    nearly_full: bool,
}

impl Tally {
    /// The ladders of a graph that is small and has no fans, unless the sums outgrow a limb.
    ///
    /// It runs backward through all the steps in one loop, keeping the sum of what they lead to. A
    /// node's count is then the difference of two sums, and nothing branches on how many steps it has.
    #[inline]
    pub fn count_small(&mut self, graph: &Graph, watch: &mut Watch) -> Watched<Option<u64>> {
        let starts = &graph.steps.starts[..];
        let steps = &graph.steps.items[..];
        let is_small = steps.len() <= 4 * STRIDE && FastPath::SmallCounts.is_on();
        if graph.length() < 2 || graph.fans.len() > 0 || !is_small {
            return Ok(None);
        }
        watch.spend(steps.len())?;
        self.limbs.clear();
        self.limbs.resize(steps.len() + 2, 0);
        let sums = &mut self.limbs[..];
        let mut sum = 1_u64;
        // The last node has a step of its own, which counts 1.
        sums[steps.len()] = sum;
        for (at, &node) in steps.iter().enumerate().rev() {
            let end = starts.get(node as usize + 1).map_or(steps.len() + 1, |&end| end as usize);
            let Some(more) = sum.checked_add(sums[starts[node as usize] as usize] - sums[end])
            else {
                return Ok(None);
            };
            sum = more;
            sums[at] = more;
        }
        Ok(Some(sums[0] - sums[starts[1] as usize]))
    }

    pub fn count_last_layer(&mut self, graph: &Graph) {
        self.first = graph.node_count() - 1;
        self.width = 1;
        self.nearly_full = false;
        self.limbs.clear();
        self.limbs.push(1);
    }

    /// Counts `layer`, given the tally of the layer after it.
    #[inline]
    pub fn count_layer(
        &mut self,
        graph: &Graph,
        layer: usize,
        after: &Self,
        watch: &mut Watch,
    ) -> Watched {
        let (nodes, fans) = graph.layer(layer);
        // A sum has fewer than 2^32 terms, so it cannot overflow a top limb that is below 2^32.
        let width = after.width + usize::from(after.nearly_full);
        self.first = nodes.start;
        self.width = width;
        self.limbs.clear();
        self.limbs.resize((nodes.len() + fans.len()) * width, 0);
        let (node_sums, fan_sums) = self.limbs.split_at_mut(nodes.len() * width);

        for (at, fan) in fans.clone().enumerate() {
            for &node in graph.fans.get(fan) {
                watch.spend(width)?;
                add_limbs(&mut fan_sums[at * width..][..width], after.get(node));
            }
        }
        let mut top_limbs = 0;
        for (at, node) in nodes.enumerate() {
            let steps = graph.steps.get(node);
            let sum = &mut node_sums[at * width..][..width];
            for &step in steps {
                watch.spend(width)?;
                let term = match step & FAN {
                    0 => after.get(step),
                    _ => &fan_sums[((step & !FAN) - fans.start) as usize * width..][..width],
                };
                match (&mut *sum, term) {
                    ([sum], [term]) => *sum += term,
                    _ => add_limbs(sum, term),
                }
            }
            top_limbs |= sum[width - 1];
        }
        self.nearly_full = top_limbs >> 32 != 0;
        Ok(())
    }

    #[inline]
    pub fn get(&self, node: Node) -> &[u64] {
        &self.limbs[(node - self.first) as usize * self.width..][..self.width]
    }
}

/// Counts every layer from the last to the first, and shows each tally to `keep`. Only two are held
/// at a time, because all of them together are quadratic in a long ladder with a huge count.
#[inline]
pub(crate) fn count_layers(
    graph: &Graph,
    [after, before]: &mut [Tally; 2],
    watch: &mut Watch,
    mut keep: impl FnMut(usize, &Tally),
) -> Watched {
    let Some(last) = graph.length().checked_sub(1) else { return Ok(()) };
    let mut after = after;
    let mut before = before;
    after.count_last_layer(graph);
    keep(last, after);
    for layer in (0..last).rev() {
        before.count_layer(graph, layer, after, watch)?;
        keep(layer, before);
        (after, before) = (before, after);
    }
    Ok(())
}
