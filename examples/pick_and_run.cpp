// Picks a device, runs a kernel on it and checks the result, with Khronos's C++ bindings.
//
//   c++ -std=c++17 pick_and_run.cpp $(pkg-config --cflags --libs cldev) -lOpenCL
//   ./a.out 'gpu and fp64'
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <cldev/cldev.h>

#include <iostream>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

static void square_on(const cl::Device &device, std::vector<cl_uint> &numbers)
{
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    cl::Program program(
        context, "kernel void square(global uint *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }", true);
    cl::Buffer buffer(queue, numbers.begin(), numbers.end(), false);
    cl::KernelFunctor<cl::Buffer>(program, "square")(cl::EnqueueArgs(queue, cl::NDRange(numbers.size())),
                                                     buffer);
    cl::copy(queue, buffer, numbers.begin(), numbers.end());
}

int main(int count, char **arguments)
try {
    cldev_error error;
    std::unique_ptr<cldev_machine, decltype(&cldev_machine_free)> machine(cldev_scan(&error),
                                                                          cldev_machine_free);
    const cldev_device *device =
        machine ? cldev_pick(machine.get(), count > 1 ? arguments[1] : nullptr, &error) : nullptr;
    if (!device)
        throw std::runtime_error(error.message);

    std::vector<cl_uint> numbers(1024);
    std::iota(numbers.begin(), numbers.end(), 0U);
    square_on(cl::Device(cldev_device_handle(device)), numbers);
    size_t right = 0;
    for (cl_uint i = 0; i < numbers.size(); i++)
        right += numbers[i] == i * i;
    std::cout << right << " of " << numbers.size() << " squares are right on " << cldev_device_name(device)
              << '\n';
    return right != numbers.size();
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
