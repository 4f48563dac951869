/* The floor for any scan: load one driver, list its devices, and say so by closing standard output. */
#include <CL/cl_icd.h>

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    void *(*extension_function)(const char *);
    cl_int (*list_platforms)(cl_uint, cl_platform_id *, cl_uint *);
    void *library = count == 2 ? dlopen(arguments[1], RTLD_LAZY) : NULL;
    void *address = library ? dlsym(library, "clGetExtensionFunctionAddress") : NULL;
    if (!address)
        return 2;
    memcpy(&extension_function, &address, sizeof address);
    address = extension_function("clIcdGetPlatformIDsKHR");
    memcpy(&list_platforms, &address, sizeof address);
    cl_platform_id platform;
    cl_uint devices = 0;
    if (address && list_platforms(1, &platform, NULL) == CL_SUCCESS)
        (*(cl_icd_dispatch **)platform)->clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &devices);
    close(STDOUT_FILENO);
    _exit(devices ? 0 : 1);
}
