/*
 * Picks a device, runs a kernel on it and checks the result.
 *
 *   cc pick_and_run.c $(pkg-config --cflags --libs cldev) -lOpenCL
 *   ./a.out 'gpu and fp64'
 */
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>
#include <cldev/cldev.h>

#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 1024 };

static void check(cl_int status, const char *call)
{
    if (status != CL_SUCCESS) {
        fprintf(stderr, "%s failed with error %d\n", call, status);
        exit(1);
    }
}

static void square_on(cl_device_id device, cl_uint numbers[COUNT])
{
    const char *code = "kernel void square(global uint *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";
    const size_t count = COUNT, bytes = COUNT * sizeof(cl_uint);
    cl_int status;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    cl_program program = clCreateProgramWithSource(context, 1, &code, NULL, &status);
    check(status, "clCreateProgramWithSource");
    check(clBuildProgram(program, 1, &device, "", NULL, NULL), "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "square", &status);
    check(status, "clCreateKernel");
    cl_mem buffer =
        clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes, numbers, &status);
    check(status, "clCreateBuffer");
    check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer), "clSetKernelArg");
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL),
          "clEnqueueNDRangeKernel");
    check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, numbers, 0, NULL, NULL),
          "clEnqueueReadBuffer");
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
}

int main(int count, char **arguments)
{
    cldev_error error;
    cldev_machine *machine = cldev_scan(&error);
    const cldev_device *device =
        machine ? cldev_pick(machine, count > 1 ? arguments[1] : NULL, &error) : NULL;
    if (!device) {
        fprintf(stderr, "%s\n", error.message);
        cldev_machine_free(machine);
        return 1;
    }

    cl_uint numbers[COUNT], right = 0;
    for (cl_uint i = 0; i < COUNT; i++)
        numbers[i] = i;
    square_on(cldev_device_handle(device), numbers);
    for (cl_uint i = 0; i < COUNT; i++)
        right += numbers[i] == i * i;
    printf("%u of %d squares are right on %s\n", right, COUNT, cldev_device_name(device));
    cldev_machine_free(machine);
    return right != COUNT;
}
