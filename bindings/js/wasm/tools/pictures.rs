//! Draws ladders.

use wordladder::draw;

use crate::answer::{Answer, Reply};
use crate::request::Request;

export!(svg, dot);

fn svg(request: &Request) -> Answer {
    Ok(Reply::Bytes(draw::svg(&request.ladders()?)?.into()))
}

fn dot(request: &Request) -> Answer {
    Ok(Reply::Bytes(draw::dot(&request.ladders()?)?.into()))
}
