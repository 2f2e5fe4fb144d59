//! What a route is: who may call it, by what method and at what path.

pub struct Route {
    pub name: &'static str,
    pub about: &'static [&'static str],
    pub who: Who,
    pub kind: Kind,
    pub method: &'static str,
    /// After `/worlds/{world}`.
    pub path: &'static str,
    pub status: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Admin,
    Player,
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Read,
    /// It takes an idempotency key.
    Change,
    /// Its reply holds a bearer token, and so is never stored.
    Issue,
    /// Its body may be large.
    Upload,
}

impl Route {
    /// The parameters of a path, if it is this route's.
    pub fn bind<'a>(&self, path: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let (mut given, mut bound) = (path.split('/'), Vec::new());
        for part in self.path.split('/') {
            match (part.strip_prefix('{').and_then(|name| name.strip_suffix('}')), given.next()?) {
                (Some(name), value) => bound.push((name, value)),
                (None, value) if value == part => {}
                _ => return None,
            }
        }
        given.next().is_none().then_some(bound)
    }
}
