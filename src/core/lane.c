#include "core/lane.h"

#include "core/inbox.h"
#include "core/memory.h"
#include "core/observe.h"
#include "core/os_thread.h"

/* Jobs shorter than this come faster from one worker than from two that share the queue. */
#define NS_PER_WORKER 1000U
/* With jobs shorter than this the loop has so much to do that it needs a CPU to itself. */
#define LOOP_BOUND_JOB_NS 4000U
/* Unless this many come at once, or enough to last as long as this many sleeps and wake-ups, so
 * that the loop has long turns and long waits. */
#define DEEP_QUEUE_JOBS 96U
#define DEEP_QUEUE_WAKES 4U
#define DEEP_QUEUE_REFILLS 16U
/* Jobs longer than this may be asleep, so more workers than CPUs can help. */
#define LONG_JOB_NS 20000U
#define LONGEST_SAMPLE_NS 200000U
#define JOBS_PER_SAMPLE 16U
/* How much work may be finished before a sleeping loop is woken for it. */
#define HOLD_NS 100000U

/* How soon a long job among short ones is noticed, and how long a job runs before it is stuck. */
#define NOTICE_NS 500000U
#define STUCK_NS 5000000U
#define IDLE_LIFE_NS 2000000000U

#define STACK_SIZE ((size_t)8 << 20)
#define JOB_MEMORY_BYTES ((size_t)512 << 10)

static void serve(void *arg);

static atomic_int crowded_lanes;

bool gy_pool_needs_every_cpu(void) {
  return atomic_load_explicit(&crowded_lanes, memory_order_relaxed) != 0;
}

static void set_crowded(struct gy_lane *lane, bool crowded) {
  if (crowded != lane->crowded)
    atomic_fetch_add(&crowded_lanes, crowded ? 1 : -1);
  lane->crowded = crowded;
}

int gy_lane_init(struct gy_lane *lane, struct gy_worker *workers, unsigned limit, unsigned width,
                 bool permanent) {
  *lane =
      (struct gy_lane){.workers = workers, .limit = limit, .width = width, .permanent = permanent};
  lane->in_role[GY_ROLE_ABSENT] = limit;
  lane->typical_job_ns = LONG_JOB_NS;
  gy_list_init(&lane->queue);
  gy_list_init(&lane->idle);
  gy_list_init(&lane->held);
  return uv_mutex_init(&lane->lock);
}

void gy_worker_set_role(struct gy_worker *worker, enum gy_role role) {
  struct gy_lane *lane = worker->lane;
  if (worker->role == GY_ROLE_IDLE)
    gy_list_remove(&worker->idle_link);
  else if (worker->role == GY_ROLE_WATCHING)
    lane->watcher = NULL;
  lane->in_role[worker->role]--;
  lane->in_role[role]++;
  worker->role = role;
  if (role == GY_ROLE_IDLE)
    gy_list_prepend(&lane->idle, &worker->idle_link);
  else if (role == GY_ROLE_WATCHING)
    lane->watcher = worker;
}

static unsigned thread_count(const struct gy_lane *lane) {
  return lane->limit - lane->in_role[GY_ROLE_ABSENT] - lane->in_role[GY_ROLE_LEAVING];
}

/* How many workers it pays to have in jobs like the recent ones. */
static unsigned useful_width(const struct gy_lane *lane) {
  if (lane->typical_job_ns >= LONG_JOB_NS)
    return lane->width;
  unsigned cpus = gy_cpu_count();
  if (cpus > 1 && lane->typical_job_ns < LOOP_BOUND_JOB_NS && !lane->deep)
    cpus--;
  unsigned per_worker_ns = lane->deep ? NS_PER_WORKER / 2 : NS_PER_WORKER;
  unsigned useful = GY_MIN(1 + lane->typical_job_ns / per_worker_ns, cpus);
  return GY_MIN(useful, lane->width);
}

static void begin_job(struct gy_worker *worker, struct gy_job *job) {
  gy_job_dequeue(job);
  worker->job = job;
  worker->job_outlasts_exit = job->kind->outlasts_exit;
  worker->seen_in_job = false;
  gy_worker_set_role(worker, GY_ROLE_WORKING);
}

static void refill(struct gy_lane *lane) {
  unsigned count = 0;
  gy_mailbox_take(&lane->incoming, &lane->queue);
  for (struct gy_link *link = lane->queue.next; link != &lane->queue && count < DEEP_QUEUE_JOBS;
       link = link->next)
    count++;
  if (count == DEEP_QUEUE_JOBS ||
      (count > 1 && count * lane->typical_job_ns >= DEEP_QUEUE_WAKES * gy_cost_of_waking_ns()))
    lane->deep = DEEP_QUEUE_REFILLS;
  else if (lane->deep)
    lane->deep--;
}

/* For a worker that is searching. */
static bool take_job(struct gy_worker *worker) {
  struct gy_lane *lane = worker->lane;
  if (gy_list_empty(&lane->queue))
    refill(lane);
  if (gy_list_empty(&lane->queue) || lane->in_role[GY_ROLE_WORKING] >= useful_width(lane))
    return false;
  begin_job(worker, gy_job_of(gy_list_pop(&lane->queue)));
  gy_lane_note_backlog(lane);
  return true;
}

/* What a job allocates and its callback frees is the top of the worker's heap. By default glibc
 * gives that back to the system once it passes 128 KiB, and the next job faults it in again. Having
 * seen a larger block freed, it keeps twice that size. */
static void keep_job_memory_mapped(void) {
  gy_free(gy_malloc(JOB_MEMORY_BYTES));
}

/* The new worker is idle, and its thread waits for the lock. */
static int hire(struct gy_lane *lane, struct gy_worker **hired) {
  static const uv_thread_options_t options = {UV_THREAD_HAS_STACK_SIZE, STACK_SIZE};
  if (!lane->in_role[GY_ROLE_ABSENT])
    return UV_EAGAIN;
  struct gy_worker *worker = lane->workers;
  while (worker->role != GY_ROLE_ABSENT)
    worker++;
  /* It is signalled without the lock, maybe after its thread has ended, so it stays. */
  int error = worker->has_cond ? 0 : uv_cond_init(&worker->called);
  if (error)
    return error;
  worker->has_cond = true;
  worker->lane = lane;
  if (lane->permanent && !thread_count(lane))
    keep_job_memory_mapped();
  error = uv_thread_create_ex(&worker->thread, &options, serve, worker);
  if (error)
    return error;
  gy_worker_set_role(worker, GY_ROLE_IDLE);
  atomic_store_explicit(&lane->staffed, !lane->permanent || thread_count(lane) == lane->limit,
                        memory_order_relaxed);
  *hired = worker;
  return 0;
}

/* Restores the rule in lane.h. Returns a worker that has to be signalled, or NULL. */
static struct gy_worker *attend(struct gy_lane *lane) {
  unsigned working = lane->in_role[GY_ROLE_WORKING];
  if (lane->in_role[GY_ROLE_SEARCHING] || working + lane->in_role[GY_ROLE_STUCK] == lane->limit)
    return NULL;
  bool room = working < useful_width(lane);
  if (!room && lane->watcher)
    return NULL;
  if (gy_list_empty(&lane->queue) && gy_mailbox_arm(&lane->incoming))
    return NULL;

  struct gy_worker *worker = lane->watcher;
  if (!gy_list_empty(&lane->idle)) {
    worker = GY_CONTAINER(lane->idle.next, struct gy_worker, idle_link);
  } else if (!worker && hire(lane, &worker) != 0) {
    /* The jobs wait for a worker to finish, and the next submitter tries again. */
    while (!gy_mailbox_arm(&lane->incoming))
      gy_mailbox_take(&lane->incoming, &lane->queue);
    return NULL;
  }
  gy_worker_set_role(worker, room ? GY_ROLE_SEARCHING : GY_ROLE_WATCHING);
  return worker;
}

/* A loop that is woken for each short job takes the worker's CPU each time, and spends it on one
 * callback. So while more are queued, finished ones are held back, but only with a watcher to hand
 * them over should the next job prove long. */
static bool may_hold(const struct gy_lane *lane) {
  return lane->watcher && !gy_list_empty(&lane->queue) && lane->typical_job_ns < LONG_JOB_NS &&
         lane->held_ns < HOLD_NS;
}

static bool hold(struct gy_lane *lane, struct gy_job *job) {
  if (gy_list_empty(&lane->held)
          ? !may_hold(lane) || !gy_mailbox_is_armed(&gy_loop(job->loop)->inbox)
          : gy_job_of(lane->held.next)->loop != job->loop)
    return false;
  gy_list_append(&lane->held, &job->note.link);
  lane->held_ns += GY_MAX(lane->typical_job_ns, 1U);
  return true;
}

/* Returns the loop, if it has to be woken. */
static uv_loop_t *release_held(struct gy_lane *lane) {
  uv_loop_t *sleeper = NULL;
  for (struct gy_link *link; (link = gy_list_pop(&lane->held));) {
    uv_loop_t *loop = gy_job_of(link)->loop;
    if (!gy_inbox_push(loop, &gy_job_of(link)->note))
      continue;
    if (sleeper) /* It has woken and slept again since, and counts on a wake-up for each time. */
      gy_inbox_wake(sleeper);
    sleeper = loop;
  }
  lane->held_ns = 0;
  return sleeper;
}

/* `self` is the calling worker, if one calls. Returns its role. */
static enum gy_role unlock_as(struct gy_lane *lane, const struct gy_worker *self) {
  struct gy_worker *called = attend(lane);
  enum gy_role role = self ? self->role : GY_ROLE_ABSENT;
  unsigned awake = lane->in_role[GY_ROLE_WORKING] + lane->in_role[GY_ROLE_SEARCHING];
  set_crowded(lane, !gy_list_empty(&lane->queue) && awake >= gy_cpu_count());
  uv_loop_t *sleeper = lane->held_ns && !may_hold(lane) ? release_held(lane) : NULL;
  uv_mutex_unlock(&lane->lock);
  if (sleeper)
    gy_inbox_wake(sleeper);
  if (called && called != self) {
    uint64_t begun = gy_cost_begin(GY_COST_WAKE);
    uv_cond_signal(&called->called);
    gy_cost_end(GY_COST_WAKE, begun);
  }
  return role;
}

void gy_lane_unlock(struct gy_lane *lane) {
  unlock_as(lane, NULL);
}

/* What a worker does. work, search and rest are entered unlocked, and return its next role. */

/* A spinner needs a CPU that neither a loop nor another worker wants. */
static bool may_spin(const struct gy_lane *lane) {
  unsigned awake = lane->in_role[GY_ROLE_WORKING] + lane->in_role[GY_ROLE_SEARCHING];
  return awake < gy_cpu_count() && awake <= useful_width(lane);
}

/* Returns how long the job counts as. One that kept its CPU busy gains nothing from more workers
 * than CPUs, so it counts as short. Asking takes two system calls, so it is done only of jobs long
 * enough to bear them, and seldom while jobs are found to sleep. */
static uint32_t run_timed(struct gy_worker *worker, struct gy_job *job) {
  bool ask = worker->sample_ns >= LONG_JOB_NS / 2 && worker->sample_ns < LONGEST_SAMPLE_NS &&
             worker->sleepy_jobs++ % JOBS_PER_SAMPLE == 0;
  uint64_t cpu_ns = ask ? gy_os_thread_cpu_ns() : 0;
  uint64_t start_ns = uv_hrtime();
  job->kind->run(gy_request_of(job));
  uint64_t took_ns = uv_hrtime() - start_ns;
  uint32_t sample_ns = worker->sample_ns = (uint32_t)GY_MIN(took_ns, LONGEST_SAMPLE_NS);
  if (!ask || took_ns >= LONGEST_SAMPLE_NS || gy_os_thread_cpu_ns() - cpu_ns <= took_ns / 2)
    return sample_ns;
  worker->sleepy_jobs = 0;
  return GY_MIN(sample_ns, LONG_JOB_NS * 3 / 4);
}

static enum gy_role work(struct gy_worker *worker, bool *timed) {
  struct gy_lane *lane = worker->lane;
  struct gy_job *job = worker->job;
  unsigned forks = lane->forks;
  uint32_t sample_ns = 0;
  if (*timed)
    sample_ns = run_timed(worker, job);
  else
    job->kind->run(gy_request_of(job));
  if (lane->forks != forks)
    return GY_ROLE_ABSENT; /* The job forked, and this is the child, whose pool began afresh. */

  uv_mutex_lock(&lane->lock);
  if (*timed)
    lane->typical_job_ns = (7 * lane->typical_job_ns + sample_ns) / 8;
  *timed = lane->typical_job_ns >= LONG_JOB_NS || ++worker->jobs_done % JOBS_PER_SAMPLE == 0;
  /* The loop hears of the job only now, so that its next one finds this worker searching, and under
   * the lock, so that a fork finds every job in exactly one place. */
  worker->job = NULL;
  uv_loop_t *loop = job->loop;
  if (!loop) {
    uv_mutex_unlock(&lane->lock);
    gy_job_release(gy_request_of(job));
    uv_mutex_lock(&lane->lock);
  }
  gy_worker_set_role(worker, GY_ROLE_SEARCHING);
  if (!take_job(worker) && !may_spin(lane))
    gy_worker_set_role(worker, GY_ROLE_IDLE);
  bool loop_asleep = loop && !hold(lane, job) && gy_inbox_push(loop, &job->note);
  enum gy_role role = unlock_as(lane, worker);
  if (loop_asleep)
    gy_inbox_wake(loop);
  return role;
}

static enum gy_spin_answer look_for_job(void *arg) {
  struct gy_lane *lane = arg;
  bool found = gy_mailbox_has_mail(&lane->incoming) ||
               atomic_load_explicit(&lane->backlog, memory_order_relaxed);
  return found ? GY_SPIN_HANDOFF : GY_SPIN_NOTHING;
}

static enum gy_role search(struct gy_worker *worker) {
  struct gy_lane *lane = worker->lane;
  gy_spin(&worker->spin, UINT64_MAX, look_for_job, lane);
  uv_mutex_lock(&lane->lock);
  if (!take_job(worker))
    gy_worker_set_role(worker, GY_ROLE_IDLE);
  return unlock_as(lane, worker);
}

/* Makes room for another worker in place of each that has been in one job since the last
 * inspection. Such a job also shows that jobs are no longer short. */
static void inspect(struct gy_lane *lane) {
  for (struct gy_worker *worker = lane->workers; worker < lane->workers + lane->limit; worker++) {
    if (worker->role == GY_ROLE_WORKING && worker->seen_in_job) {
      lane->typical_job_ns = LONGEST_SAMPLE_NS;
      gy_worker_set_role(worker, GY_ROLE_STUCK);
    }
    worker->seen_in_job = true;
  }
}

static void watch(struct gy_worker *worker) {
  struct gy_lane *lane = worker->lane;
  bool narrow = useful_width(lane) < lane->width;
  int error = uv_cond_timedwait(&worker->called, &lane->lock, narrow ? NOTICE_NS : STUCK_NS);
  if (error != UV_ETIMEDOUT || worker->role != GY_ROLE_WATCHING)
    return;
  inspect(lane);
  lane->held_ns = HOLD_NS;
  /* If there is still a queue, attend() calls this worker straight back. */
  gy_worker_set_role(worker, GY_ROLE_IDLE);
}

static void doze(struct gy_worker *worker) {
  struct gy_lane *lane = worker->lane;
  if (lane->permanent || thread_count(lane) == 1) {
    uv_cond_wait(&worker->called, &lane->lock);
  } else if (uv_cond_timedwait(&worker->called, &lane->lock, IDLE_LIFE_NS) == UV_ETIMEDOUT &&
             worker->role == GY_ROLE_IDLE && thread_count(lane) > 1) {
    uv_thread_detach(&worker->thread);
    gy_worker_set_role(worker, GY_ROLE_ABSENT);
  }
}

static enum gy_role rest(struct gy_worker *worker) {
  struct gy_lane *lane = worker->lane;
  uv_mutex_lock(&lane->lock);
  uint64_t begun = worker->role == GY_ROLE_IDLE ? gy_cost_begin(GY_COST_SLEEP) : 0;
  if (worker->role == GY_ROLE_WATCHING)
    watch(worker);
  else if (worker->role == GY_ROLE_IDLE)
    doze(worker);
  gy_cost_end(GY_COST_SLEEP, begun);
  if (worker->role == GY_ROLE_ABSENT) {
    gy_lane_unlock(lane);
    return GY_ROLE_ABSENT;
  }
  if (worker->role == GY_ROLE_SEARCHING && !take_job(worker))
    gy_worker_set_role(worker, GY_ROLE_IDLE);
  return unlock_as(lane, worker);
}

static void serve(void *arg) {
  struct gy_worker *worker = arg;
  bool timed = true;
  uv_thread_setname(worker->lane->permanent ? "libuv-worker" : "gyre-io");
  for (enum gy_role role = GY_ROLE_IDLE; role != GY_ROLE_ABSENT && role != GY_ROLE_LEAVING;) {
    if (role == GY_ROLE_WORKING || role == GY_ROLE_STUCK)
      role = work(worker, &timed);
    else if (role == GY_ROLE_SEARCHING)
      role = search(worker);
    else
      role = rest(worker);
  }
  gy_observe_worker_end();
}

/* The first jobs each bring a thread of their own, while there is no queue to jump. */
static int submit_unstaffed(struct gy_lane *lane, struct gy_job *job) {
  struct gy_worker *worker = NULL;
  uv_mutex_lock(&lane->lock);
  gy_mailbox_take(&lane->incoming, &lane->queue);
  int error = gy_list_empty(&lane->queue) ? hire(lane, &worker) : 0;
  if (worker)
    begin_job(worker, job);
  else if (thread_count(lane))
    gy_list_append(&lane->queue, &job->note.link);
  error = thread_count(lane) ? 0 : error;
  gy_lane_note_backlog(lane);
  if (error)
    uv_mutex_unlock(&lane->lock);
  else
    gy_lane_unlock(lane);
  return error;
}

int gy_lane_submit(struct gy_lane *lane, struct gy_job *job) {
  job->queued = true;
  if (!atomic_load_explicit(&lane->staffed, memory_order_relaxed))
    return submit_unstaffed(lane, job);
  if (gy_mailbox_push(&lane->incoming, &job->note.link)) {
    uv_mutex_lock(&lane->lock);
    gy_lane_unlock(lane);
  }
  return 0;
}

bool gy_lane_withdraw(struct gy_lane *lane, struct gy_job *job) {
  uv_mutex_lock(&lane->lock);
  bool queued = job->queued;
  if (queued) {
    gy_mailbox_take(&lane->incoming, &lane->queue);
    gy_list_remove(&job->note.link);
    gy_job_dequeue(job);
    gy_lane_note_backlog(lane);
  }
  gy_lane_unlock(lane);
  return queued;
}

/* Exit still waits for an abandoned write, but no longer for a user's job. */
bool gy_lane_abandon(struct gy_lane *lane, struct gy_job *job) {
  struct gy_worker *worker = lane->workers;
  uv_mutex_lock(&lane->lock);
  while (worker < lane->workers + lane->limit && worker->job != job)
    worker++;
  bool running = worker < lane->workers + lane->limit;
  if (running) {
    job->loop = NULL;
    worker->job_outlasts_exit &= job->kind->lane != GY_LANE_USER;
  }
  lane->held_ns = HOLD_NS; /* It may be among those held. */
  gy_lane_unlock(lane);
  return running;
}

bool gy_lane_has_room(struct gy_lane *lane) {
  uv_mutex_lock(&lane->lock);
  bool room = gy_list_empty(&lane->queue) && !gy_mailbox_has_mail(&lane->incoming) &&
              lane->in_role[GY_ROLE_WORKING] + lane->in_role[GY_ROLE_STUCK] < lane->limit;
  uv_mutex_unlock(&lane->lock);
  return room;
}

void gy_lane_hand_over(struct gy_lane *lane) {
  uv_loop_t *sleeper = release_held(lane);
  if (sleeper)
    gy_inbox_wake(sleeper);
  set_crowded(lane, false);
}
