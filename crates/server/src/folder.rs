//! The data folder: `lock`, `admin.key`, and a database for each world in `worlds`.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fateloom_service::{AdminKey, limits};

use crate::error::{Error, blame};

pub struct Folder {
    path: PathBuf,
    /// Two servers with one world would each overwrite what the other had acknowledged.
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self, Error> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let lock = builder
            .recursive(true)
            .create(path.join("worlds"))
            .and_then(|()| File::create(path.join("lock")));
        let lock = lock.map_err(blame(path.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.into(), _lock: lock }),
            Err(TryLockError::WouldBlock) => {
                Err(blame(path.display())("another server is using this folder"))
            }
            Err(TryLockError::Error(error)) => Err(blame(path.display())(error)),
        }
    }

    /// The key that is kept here, which is made the first time.
    pub fn admin_key(&self) -> Result<AdminKey, Error> {
        let path = self.path.join("admin.key");
        let key = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => make_key(&path),
            read => read,
        };
        tracing::info!(file = %path.display(), "the admin key is in a file");
        AdminKey::new(&key.map_err(blame(path.display()))?).map_err(blame(path.display()))
    }

    pub fn database(&self, world: &str) -> PathBuf {
        self.path.join("worlds").join(world).with_extension("db")
    }

    pub fn worlds(&self) -> Result<Vec<String>, Error> {
        let folder = self.path.join("worlds");
        let paths = fs::read_dir(&folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
        let paths: Vec<PathBuf> = paths.map_err(blame(folder.display()))?;
        let ids = paths.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".db"));
        Ok(ids.filter(|id| limits::is_world_id(id)).map(str::to_owned).collect())
    }
}

/// By way of a draft, so that a crash leaves a whole key or none.
fn make_key(path: &Path) -> io::Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let key = String::from_iter(bytes.map(|byte| format!("{byte:02x}")));

    let (draft, mut options) = (path.with_extension("tmp"), File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
    writeln!(file, "{key}")?;
    file.sync_all()?;
    fs::rename(draft, path).map(|()| key)
}
