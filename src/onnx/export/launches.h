/* Launches as terms. An export sees only the kinds that every device has and a few that ONNX has operators
 * for. Every other op then takes its composite form, so each op that is written in those can be exported. */
#ifndef ONNX_EXPORT_LAUNCHES_H
#define ONNX_EXPORT_LAUNCHES_H

#include "onnx/export/contents.h"

/* Bit k stands for the launch_kind k. */
uint64_t exported_kinds(void);

/* Gives the storages that it writes their new values. False after a failure. */
bool export_launch(known_contents *contents, const launch *what);

#endif
