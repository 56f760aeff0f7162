//! How much stack a solution is started with.

use anyhow::Result;

/// A size of stack. Java, Python and Node.js are told of it by their commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stack {
    /// What a language gives by default.
    Usual,
    /// As much as CSES gives, or else all that the system allows.
    Large,
}

impl Stack {
    /// Sets the limit that a compiled program inherits. On Windows, the size is
    /// fixed when the program is linked.
    pub fn set_for_children(self) -> Result<()> {
        #[cfg(unix)]
        {
            let megabytes = if self == Stack::Usual { 8 } else { 512 };
            let most = rlimit::Resource::STACK.get_hard()?;
            // Where the system refuses, its own limit has to do.
            rlimit::Resource::STACK.set(most.min(megabytes << 20), most).ok();
        }
        Ok(())
    }
}
