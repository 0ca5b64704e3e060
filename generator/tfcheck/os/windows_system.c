#include "tfcheck/files.h"
#include "tfcheck/os/system.h"
#include "tfcheck/os/windows_text.h"

#include <setupapi.h>

enum { FIRST_WINDOWS_10_BUILD = 10240, FIRST_WINDOWS_11_BUILD = 22000 };

static const char *registry_text(HKEY root, const char *key, const wchar_t *name) {
    wchar_t value[2048];
    DWORD size = sizeof value;
    LSTATUS status = RegGetValueW(root, widen(key), name, RRF_RT_REG_SZ, NULL, value, &size);
    return status == ERROR_SUCCESS ? narrow(value) : NULL;
}

static struct strings registry_subkeys(HKEY root, const char *key) {
    struct strings keys = {0};
    HKEY opened;
    if (RegOpenKeyExW(root, widen(key), 0, KEY_READ, &opened) != ERROR_SUCCESS)
        return keys;
    wchar_t name[256];
    for (DWORD i = 0; RegEnumKeyW(opened, i, name, COUNT(name)) == ERROR_SUCCESS; i++)
        strings_add(&keys, str_format("%s\\%s", key, narrow(name)));
    RegCloseKey(opened);
    return keys;
}

/* GetVersionEx would answer by the program's manifest. */
static const char *version_value(const wchar_t *name) {
    return registry_text(HKEY_LOCAL_MACHINE, "SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion",
                         name);
}

static const char *windows_name(long long build) {
    const char *name = version_value(L"ProductName"); /* says 10 on Windows 11 too */
    if (name && build >= FIRST_WINDOWS_11_BUILD)
        name = str_replace(name, "Windows 10", "Windows 11");
    return str_format("%s (%lld)", name ? name : "Windows", build);
}

static bool long_paths_enabled(void) {
    DWORD enabled = 0;
    DWORD size = sizeof enabled;
    RegGetValueW(HKEY_LOCAL_MACHINE, L"SYSTEM\\CurrentControlSet\\Control\\FileSystem",
                 L"LongPathsEnabled", RRF_RT_REG_DWORD, NULL, &enabled, &size);
    return enabled;
}

struct system os_system(void) {
    long long build = str_number(version_value(L"CurrentBuildNumber"));
    return (struct system){
        .os = "windows",
        .name = windows_name(build),
        .user = os_variable("USERNAME"),
        .host = os_variable("COMPUTERNAME"),
        .home = os_variable("USERPROFILE"),
        .temp = os_variable("TEMP"),
        .avx = processor_has_avx(),
        .folder = system_folder(),
        .before_windows_10 = build > 0 && build < FIRST_WINDOWS_10_BUILD,
        .long_paths = long_paths_enabled(),
    };
}

/* A property that is a list of texts comes back as lines. */
static const char *device_property(HDEVINFO set, SP_DEVINFO_DATA *device, DWORD property) {
    wchar_t value[2048] = L"";
    DWORD size = 0;
    if (!SetupDiGetDeviceRegistryPropertyW(set, device, property, NULL, (BYTE *)value,
                                           sizeof value - sizeof *value, &size))
        return "";
    for (size_t i = 0; i < size / sizeof *value; i++)
        if (!value[i])
            value[i] = L'\n';
    return str_trim(narrow(value));
}

static unsigned hex_after(const char *text, const char *label) {
    const char *at = strstr(text, label);
    return at ? (unsigned)strtoul(at + strlen(label), NULL, 16) : 0;
}

/* A card without a driver is not yet in the Display class, so go by its PCI class code. */
struct display_devices os_display_devices(void) {
    struct display_devices devices = {0};
    HDEVINFO set = SetupDiGetClassDevsW(NULL, L"PCI", NULL, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    if (set == INVALID_HANDLE_VALUE)
        return devices;
    SP_DEVINFO_DATA device = {.cbSize = sizeof device};
    for (DWORD i = 0; SetupDiEnumDeviceInfo(set, i, &device); i++) {
        const char *ids = device_property(set, &device, SPDRP_HARDWAREID);
        const char *name = device_property(set, &device, SPDRP_DEVICEDESC);
        if (str_has(ids, "&CC_03"))
            *PUSH(&devices) = (struct display_device){hex_after(ids, "VEN_"),
                                                      hex_after(ids, "DEV_"), *name ? name : NULL};
    }
    SetupDiDestroyDeviceInfoList(set);
    return devices;
}

/* PEP 514: COMPANY\TAG\InstallPath. */
static void add_registered(struct strings *pythons, HKEY root, const char *key) {
    struct strings companies = registry_subkeys(root, key);
    EACH (company, companies) {
        struct strings tags = registry_subkeys(root, company);
        EACH (tag, tags) {
            const char *install = str_format("%s\\InstallPath", tag);
            const char *path = registry_text(root, install, L"ExecutablePath");
            strings_add_new(
                pythons, path ? path : path_join(registry_text(root, install, NULL), "python.exe"));
        }
    }
}

struct strings os_registered_pythons(void) {
    struct strings pythons = {0};
    add_registered(&pythons, HKEY_CURRENT_USER, "Software\\Python");
    add_registered(&pythons, HKEY_LOCAL_MACHINE, "Software\\Python");
    add_registered(&pythons, HKEY_LOCAL_MACHINE, "Software\\WOW6432Node\\Python");
    return pythons;
}
