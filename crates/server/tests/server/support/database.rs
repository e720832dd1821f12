//! Empty databases of both kinds.

use std::{
    env,
    fmt::Display,
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::Duration,
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}/tiles.sqlite", folder.path().display());
        Self { url, folder: Some(folder) }
    }

    pub fn postgres() -> Self {
        static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        run(&CLUSTER.url("postgres"), &format!("CREATE DATABASE {name}")).unwrap();
        Self { url: CLUSTER.url(&name), folder: None }
    }

    pub fn is_sqlite(&self) -> bool {
        self.folder.is_some()
    }

    /// Puts moves into matches that have none, in the form that schema 1 has them in.
    /// `codes` has commas between them.
    pub fn fast_forward(&self, codes: impl Display, moves: &[impl AsRef<str>]) {
        let moves: Vec<_> = moves.iter().map(AsRef::as_ref).collect();
        let record = format!(r#"replace(record, '"latest_moves":[]', '"moves":{moves:?}')"#);
        self.run(&format!("UPDATE matches SET record = {record} WHERE code IN ({codes})"));
    }

    /// Runs statements behind the server's back, and returns the first value of each row.
    pub fn run(&self, sql: &str) -> Vec<i64> {
        let create = if self.is_sqlite() { "?mode=rwc" } else { "" };
        run(&format!("{}{create}", self.url), sql).unwrap()
    }
}

fn run(url: &str, sql: &str) -> sqlx::Result<Vec<i64>> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut connection = AnyConnection::connect(url).await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        rows.iter().map(|row| row.try_get(0)).collect()
    })
}

/// A PostgreSQL that listens only on a Unix socket in its own folder.
struct Cluster {
    folder: PathBuf,
    _keeper: Child,
}

/// Runs the cluster until its standard input closes, which is when this process ends, in any way.
const KEEPER: &str = r#"
    trap '' INT
    "$1/initdb" --no-sync --auth=trust --username=tiles --encoding=UTF8 --no-locale data >log 2>&1
    "$1/postgres" -D data -k "$2" -c listen_addresses= -c max_connections=500 >>log 2>&1 &
    read -r _; kill -QUIT $!; wait; rm -rf "$2"
"#;
const NOBODY: u32 = 65_534;

impl Cluster {
    fn start() -> Self {
        let programs = postgres_programs();
        // Not the temporary folder of the environment: it may be private, or too long for a socket.
        let folder = TempDir::with_prefix_in("tile-postgres-", "/tmp").unwrap().keep();
        let mut command = Command::new("sh");
        command.args(["-c", KEEPER, "sh"]).arg(programs).arg(&folder).current_dir(&folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // PostgreSQL refuses to run as root.
        if folder.metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let cluster = Self { folder, _keeper: command.spawn().unwrap() };
        for _ in 0..1200 {
            if run(&cluster.url("postgres"), "SELECT 1").is_ok() {
                return cluster;
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("PostgreSQL didn't start: {:?}", fs::read_to_string(cluster.folder.join("log")));
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://tiles@localhost/{database}?host={}", self.folder.display())
    }
}

fn postgres_programs() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    (debian.map(|version| version.path().join("bin")).chain(env::split_paths(&path)))
        .find(|folder| folder.join("initdb").exists() && folder.join("postgres").exists())
        .expect("these tests need PostgreSQL: install the package `postgresql`")
}
