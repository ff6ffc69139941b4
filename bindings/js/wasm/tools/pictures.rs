//! Draws ladders.

use wordladder::draw;

use crate::call::{Answer, Call, Reply};

export!(svg, dot);

fn svg(call: &mut Call) -> Answer {
    Ok(Reply::Bytes(draw::svg(&call.ladders()?)?.into()))
}

fn dot(call: &mut Call) -> Answer {
    Ok(Reply::Bytes(draw::dot(&call.ladders()?)?.into()))
}
