/* tracing-oslog includes this, and needs nothing from it. */
