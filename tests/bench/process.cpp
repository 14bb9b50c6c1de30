#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <stdexcept>

namespace bench {
namespace {

constexpr int kWrite = O_WRONLY | O_CREAT | O_TRUNC;

std::vector<char*> argv_of(const Job& job) {
  std::vector<char*> argv;
  for (const std::string& word : job.command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  return argv;
}

rusage wait_for(pid_t child, const Job& job) {
  int status = 0;
  rusage usage{};
  if (child <= 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error(job.command.front() + " failed");
  }
  return usage;
}

}  // namespace

// posix_spawn adds the least to a start-up time, so it dilutes a ratio least.
double wall_seconds(const Job& job) {
  const std::vector<char*> argv = argv_of(job);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, job.input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, job.output.c_str(), kWrite, 0644);
  posix_spawn_file_actions_addopen(&actions, 2, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const auto start = std::chrono::steady_clock::now();
  posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), nullptr);
  wait_for(child, job);
  const auto end = std::chrono::steady_clock::now();
  posix_spawn_file_actions_destroy(&actions);
  return std::chrono::duration<double>(end - start).count();
}

// A spawned child is charged all of its parent's memory; a forked one only the private pages.
long peak_kibibytes(const Job& job) {
  const std::vector<char*> argv = argv_of(job);
  const pid_t child = fork();
  if (child == 0) {
    dup2(open(job.input.c_str(), O_RDONLY), 0);
    dup2(open(job.output.c_str(), kWrite, 0644), 1);
    dup2(open("/dev/null", O_WRONLY), 2);
    execv(argv[0], argv.data());
    _exit(1);
  }
  return wait_for(child, job).ru_maxrss;
}

}  // namespace bench
