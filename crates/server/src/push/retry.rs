//! Whether, and when, a message that was not taken is posted again.

use std::time::{Duration, SystemTime};

use axum::http::{HeaderMap, StatusCode, header};

/// When the service names no time.
const AFTER_A_FAULT: Duration = Duration::from_secs(1);
const AFTER_TOO_MANY: Duration = Duration::from_secs(10);
/// A message that would have to wait longer is given up.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy)]
pub struct Answer {
    pub status: StatusCode,
    retry_after: Option<Duration>,
}

impl Answer {
    pub fn read(status: StatusCode, headers: &HeaderMap, now: SystemTime) -> Self {
        let text = headers.get(header::RETRY_AFTER).and_then(|value| value.to_str().ok());
        let retry_after = text.and_then(|text| match text.parse() {
            Ok(seconds) => Some(Duration::from_secs(seconds)),
            Err(_) => httpdate::parse_http_date(text)
                .ok()
                .map(|time| time.duration_since(now).unwrap_or_default()),
        });
        Self { status, retry_after }
    }
}

/// How long to wait after so many `tries`. No answer means that the service was out of reach.
pub fn wait_after(answer: Option<Answer>, tries: u32) -> Option<Duration> {
    let (usual_wait, most_tries) = match answer.map(|answer| answer.status) {
        Some(StatusCode::TOO_MANY_REQUESTS) => (AFTER_TOO_MANY, 4),
        Some(status) if !status.is_server_error() => return None,
        _ => (AFTER_A_FAULT, 2),
    };
    let wait = answer.and_then(|answer| answer.retry_after).unwrap_or(usual_wait);
    (tries < most_tries && wait <= LONGEST_WAIT).then_some(wait)
}

#[test]
fn the_wait_is_what_the_service_asks_for_within_bounds() {
    let now = httpdate::parse_http_date("Wed, 01 Jan 2031 12:00:00 GMT").unwrap();
    for (status, retry_after, tries, seconds) in [
        (429, "120", 1, Some(120)),
        (429, "Wed, 01 Jan 2031 12:01:30 GMT", 3, Some(90)),
        (429, "Wed, 01 Jan 2031 11:00:00 GMT", 1, Some(0)),
        (429, "-5", 1, Some(10)),
        (429, "", 1, Some(10)),
        (429, "3601", 1, None),
        (429, "18446744073709551615", 1, None),
        (429, "1", 4, None),
        (503, "", 1, Some(1)),
        (503, "30", 1, Some(30)),
        (503, "", 2, None),
        (400, "1", 1, None),
    ] {
        let headers = HeaderMap::from_iter([(header::RETRY_AFTER, retry_after.parse().unwrap())]);
        let answer = Answer::read(StatusCode::from_u16(status).unwrap(), &headers, now);
        let expected = seconds.map(Duration::from_secs);
        assert_eq!(wait_after(Some(answer), tries), expected, "{status} {retry_after:?}");
    }
    assert_eq!([1, 2].map(|tries| wait_after(None, tries)), [Some(AFTER_A_FAULT), None]);
}
