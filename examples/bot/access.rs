//! Giving a new file the readers of the one that it replaces, and no others.

use std::{
    fs::{File, Metadata},
    io,
    path::Path,
};

#[cfg(not(unix))]
pub fn copy(_path: &Path, last: &Metadata, draft: &File) -> io::Result<()> {
    draft.set_permissions(last.permissions())
}

/// Gives the draft the last file's group, and only then the rights that were meant for that group.
#[cfg(unix)]
pub fn copy(path: &Path, last: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    // This is refused if the bot is not in that group, which is no reason to lose the save.
    _ = fchown(draft, None, Some(last.gid()));
    let old_acl = acl::of(path)?;
    let mode = if draft.metadata()?.gid() == last.gid() {
        acl::set(draft, old_acl.as_deref())?;
        last.mode()
    } else {
        acl::set(draft, None)?;
        mode_for_another_group(last.mode(), old_acl.is_some())
    };
    draft.set_permissions(PermissionsExt::from_mode(mode))
}

/// A change of group moves people between "group" and "others", so each keeps only what both could do.
/// A list may have shut out anyone, so after one only the owner keeps any right.
#[cfg(unix)]
fn mode_for_another_group(mode: u32, had_a_list: bool) -> u32 {
    let [owner, group, others] = [6, 3, 0].map(|shift| (mode >> shift) & 0o7);
    let both = if had_a_list { 0 } else { group & others };
    (owner << 6) | (both << 3) | both
}

/// Linux keeps a file's access control list in an extended attribute.
#[cfg(target_os = "linux")]
mod acl {
    use std::{fs::File, io, path::Path};

    use rustix::{
        fs::{XattrFlags, fremovexattr, fsetxattr, getxattr},
        io::Errno,
    };

    const NAME: &str = "system.posix_acl_access";
    /// Linux allows no attribute more.
    const MAX_BYTES: usize = 1 << 16;

    pub fn of(path: &Path) -> io::Result<Option<Vec<u8>>> {
        let mut list = vec![0; MAX_BYTES];
        match getxattr(path, NAME, &mut list[..]) {
            Ok(len) => Ok(Some(list[..len].into())),
            Err(Errno::NODATA | Errno::NOTSUP) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// `None` takes off the list that a new file gets from its folder.
    pub fn set(file: &File, list: Option<&[u8]>) -> io::Result<()> {
        match list {
            Some(list) => Ok(fsetxattr(file, NAME, list, XattrFlags::empty())?),
            None => match fremovexattr(file, NAME) {
                Err(Errno::NODATA | Errno::NOTSUP) => Ok(()),
                removed => Ok(removed?),
            },
        }
    }
}

/// Other systems keep their lists in other ways, which are not copied.
#[cfg(all(unix, not(target_os = "linux")))]
#[expect(clippy::unnecessary_wraps, reason = "on Linux these can fail")]
mod acl {
    use std::{fs::File, io, path::Path};

    pub fn of(_path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    pub fn set(_file: &File, _list: Option<&[u8]>) -> io::Result<()> {
        Ok(())
    }
}
