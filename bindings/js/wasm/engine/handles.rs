//! The objects that JavaScript holds by number.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use wordladder::ErrorKind;

use crate::answer::{Answer, Failure, Outcome};
use crate::request::Request;

#[derive(Default)]
struct Table {
    objects: Vec<Option<Rc<dyn Any>>>,
    /// It always has room for every handle, so that freeing never allocates.
    unused: Vec<usize>,
}

thread_local!(static TABLE: RefCell<Table> = RefCell::default());

export!(free);

pub fn keep(object: impl Any) -> Outcome<usize> {
    let object: Rc<dyn Any> = Rc::new(object);
    TABLE.with_borrow_mut(|Table { objects, unused }| {
        if let Some(handle) = unused.pop() {
            objects[handle] = Some(object);
            return Ok(handle);
        }
        // Running out of memory here would leave the table borrowed for good.
        let room = objects.try_reserve(1).and_then(|()| unused.try_reserve(objects.len() + 1));
        room.map_err(|_| Failure::new(ErrorKind::TooLarge, "there are too many objects"))?;
        objects.push(Some(object));
        Ok(objects.len() - 1)
    })
}

fn free(request: &Request) -> Answer {
    let handle: usize = request.get("handle")?;
    TABLE.with_borrow_mut(|Table { objects, unused }| {
        if objects.get_mut(handle).and_then(Option::take).is_some() {
            unused.push(handle);
        }
    });
    Ok(handle.into())
}

impl Request<'_> {
    /// The `dictionary`, or the `result` that a call is about.
    pub fn object<T: Any>(&self, name: &str) -> Outcome<Rc<T>> {
        let handle: usize = self.get(name)?;
        let object = TABLE.with_borrow(|table| table.objects.get(handle).cloned().flatten());
        object.and_then(|object| object.downcast().ok()).ok_or_else(|| Failure::in_field(name))
    }
}
