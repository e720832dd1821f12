/* For tracing-oslog. Logging is a macro of the SDK's, so without the SDK nothing is logged. */
#pragma once

typedef void *os_log_t;
typedef unsigned char os_log_type_t;

#define OS_LOG_DEFAULT ((os_log_t)0)
#define os_log_with_type(log, type, format, text) ((void)(log), (void)(type), (void)(text))
