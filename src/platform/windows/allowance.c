/* Limits come from the process's affinity, and from the job object that it is in, as in a container. */
#include "platform/allowance.h"

#include "platform/windows/common.h"

int64_t allowed_cores(void) {
    DWORD_PTR own = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
    /* A mask covers one group of up to 64. */
    return own == all ? (int64_t)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) : __builtin_popcountll(own);
}

int64_t allowed_memory(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job;
    if (!QueryInformationJobObject(NULL, JobObjectExtendedLimitInformation, &job, sizeof job, NULL))
        return INT64_MAX;
    DWORD limits = job.BasicLimitInformation.LimitFlags;
    uint64_t bytes = INT64_MAX;
    if (limits & JOB_OBJECT_LIMIT_JOB_MEMORY && job.JobMemoryLimit < bytes) bytes = job.JobMemoryLimit;
    if (limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY && job.ProcessMemoryLimit < bytes)
        bytes = job.ProcessMemoryLimit;
    return (int64_t)bytes;
}

int64_t physical_memory(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? (int64_t)status.ullTotalPhys : 0;
}
