/* Only in the shared library. FreeLibrary leaves it mapped, since its worker threads may be running. */
#include "platform/windows/common.h"

__attribute__((constructor)) static void stay_loaded(void) {
    static const wchar_t inside;
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, &inside,
                       &self);
}
