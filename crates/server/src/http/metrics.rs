//! The counters and gauges, in Prometheus's text format.

use crate::app::App;

pub fn render(app: &App) -> String {
    let counted = &app.metrics;
    let seconds = counted.transaction_micros.get() / 1e6;
    [
        ("requests_total", "HTTP requests", counted.requests.get()),
        ("refusals_total", "Answers with a status of 400 or more", counted.refusals.get()),
        ("scores_total", "Games checked and stored", counted.scores.get()),
        ("moves_total", "Moves stored", counted.moves.get()),
        ("pushes_total", "Push messages that a service took", counted.pushes.get()),
        ("failed_pushes_total", "Push messages lost", counted.failed_pushes.get()),
        ("transactions_total", "Transactions begun", counted.transactions.get()),
        ("failed_transactions_total", "Transactions lost", counted.failed_transactions.get()),
        ("transaction_seconds_total", "Time spent in transactions", seconds),
        ("waiting_writes", "Writes not yet committed", app.db.waiting_writes() as f64),
        ("connections", "Open HTTP connections", app.limiters.connections.total().into()),
        ("sockets", "Open match sockets", app.limiters.sockets.total().into()),
    ]
    .map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP tile_{name} {help}\n# TYPE tile_{name} {kind}\ntile_{name} {value}\n")
    })
    .concat()
}
