/* Limits come from the process itself, and on Linux from its control group and each ancestor of that. Version
 * 1 has a tree for each controller, and version 2 one for all. */
#include "platform/allowance.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

#ifdef __linux__
enum { LONGEST_LINE = 512 };

typedef struct {
    int64_t first, second; /* 0 if missing, or "max" */
} number_pair;

static number_pair read_numbers(const char *folder, const char *name) {
    char path[2 * LONGEST_LINE], line[64] = "", *rest;
    snprintf(path, sizeof path, "/sys/fs/cgroup/%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file && !fgets(line, sizeof line, file)) *line = '\0';
    if (file) fclose(file);
    int64_t first = strtoll(line, &rest, 10);
    return (number_pair){first, strtoll(rest, NULL, 10)};
}

static int64_t cores_of_group(const char *folder, bool is_version_1) {
    number_pair share = read_numbers(folder, is_version_1 ? "cpu.cfs_quota_us" : "cpu.max");
    if (is_version_1) share.second = read_numbers(folder, "cpu.cfs_period_us").first;
    return share.first > 0 && share.second > 0 ? (share.first - 1) / share.second + 1 : INT64_MAX;
}

static int64_t memory_of_group(const char *folder, bool is_version_1) {
    int64_t bytes = read_numbers(folder, is_version_1 ? "memory.limit_in_bytes" : "memory.max").first;
    return bytes > 0 ? bytes : INT64_MAX;
}

/* Takes apart `list`, whose items have commas between. */
static bool is_listed(const char *name, char *list) {
    for (const char *item; (item = strsep(&list, ","));)
        if (!strcmp(item, name)) return true;
    return false;
}

/* Each line of /proc/self/cgroup is "number:controllers:/group", with no controllers in version 2. */
static int64_t tightest_limit(const char *controller, int64_t (*limit_of)(const char *, bool)) {
    int64_t limit = INT64_MAX;
    FILE *file = fopen("/proc/self/cgroup", "re");
    for (char line[LONGEST_LINE]; file && fgets(line, sizeof line, file);) {
        char *group = line, folder[LONGEST_LINE + 16];
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (!group) continue;
        bool is_version_1 = *controllers;
        if (is_version_1 && !is_listed(controller, controllers)) continue;
        snprintf(folder, sizeof folder, "%s%.*s/", is_version_1 ? controller : "", (int)strcspn(group, "\n"),
                 group);
        for (char *slash; (slash = strrchr(folder, '/'));) {
            *slash = '\0';
            limit = least(limit, limit_of(folder, is_version_1));
        }
    }
    if (file) fclose(file);
    return limit;
}

int64_t allowed_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) cores = CPU_COUNT(&allowed);
    return least(cores, tightest_limit("cpu", cores_of_group));
}

static int64_t memory_of_groups(void) {
    static _Atomic int64_t known;
    if (!known) known = tightest_limit("memory", memory_of_group);
    return known;
}
#else
int64_t allowed_cores(void) { return sysconf(_SC_NPROCESSORS_ONLN); }

static int64_t memory_of_groups(void) { return INT64_MAX; }
#endif

static int64_t own_limit(int resource) {
#ifdef __EMSCRIPTEN__ /* whose only limit is the size that its memory may grow to */
    return physical_memory();
#else
    struct rlimit limit;
    return getrlimit(resource, &limit) || limit.rlim_cur > INT64_MAX ? INT64_MAX : (int64_t)limit.rlim_cur;
#endif
}

int64_t allowed_memory(void) {
    return least(memory_of_groups(), least(own_limit(RLIMIT_AS), own_limit(RLIMIT_DATA)));
}

int64_t physical_memory(void) { return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }
