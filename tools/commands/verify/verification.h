/* Verifying one problem or one strategy, on instance after instance, up to the first fault. */
#pragma once

#include "cli/request.h"
#include "commands/verify/report.h"

/* `strategy` and `like` are as typed, and may be NULL. Bad input gives an error, and no report. */
bool verify(Request *request, const char *strategy, const char *like, Report *report,
            GError **error);

/* Refuses a problem or a `like` that would fail whatever strategy was put to it. */
bool check_setting(Request *request, const char *like, GError **error);

/* Makes a report of a strategy that could not be run at all. */
void report_refusal(const Request *request, const char *strategy, const GError *error,
                    Report *report);
