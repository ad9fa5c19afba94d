<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libgyre.so.0'>
  <elf-function-symbols>
    <elf-symbol name='gyre_abandon' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_backend_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_fs_open_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_fs_read_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_fs_read_file_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_fs_stat_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_loop_observe' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_loop_print_alive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_loop_use_virtual_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_next_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_observe_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_observe_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_pool_delete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_pool_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_pool_queue_work' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_post' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_queue_microtask' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_set_immediate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_set_interval' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_set_timeout' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_spawn_pty' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_stream_gather_writes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_stream_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_has_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_is_pending' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_refresh' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_task_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_tasks_clear_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_tasks_configure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_tasks_drain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_timer_start_ns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_tty_set_winsize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_udp_recv_details' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_udp_recv_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_udp_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_udp_try_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_version_string' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_write_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='gyre_write_sent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_accept' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_async_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_async_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_available_parallelism' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_backend_fd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_backend_timeout' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_barrier_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_barrier_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_barrier_wait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_buf_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_chdir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_check_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_check_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_check_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_clock_gettime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_close' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_broadcast' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_timedwait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cond_wait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cpu_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cpumask_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_cwd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_default_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_disable_stdio_inheritance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_dlclose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_dlerror' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_dlopen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_dlsym' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_err_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_err_name_r' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_exepath' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fileno' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_free_cpu_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_free_interface_addresses' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_freeaddrinfo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_access' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_chmod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_chown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_close' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_closedir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_copyfile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_event_getpath' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_event_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_event_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_event_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_fchmod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_fchown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_fdatasync' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_fstat' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_fsync' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_ftruncate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_futime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_ptr' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_statbuf' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_system_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_get_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_lchown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_link' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_lstat' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_lutime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_mkdir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_mkdtemp' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_mkstemp' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_opendir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_poll_getpath' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_poll_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_poll_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_poll_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_readdir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_readlink' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_realpath' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_rename' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_req_cleanup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_rmdir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_scandir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_scandir_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_sendfile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_stat' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_statfs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_symlink' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_unlink' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_utime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_fs_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_available_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_constrained_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_free_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_osfhandle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_process_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_get_total_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_getaddrinfo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_getnameinfo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_getrusage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_getrusage_thread' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_gettimeofday' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_guess_handle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_get_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_get_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_get_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_set_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_handle_type_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_has_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_hrtime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_idle_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_idle_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_idle_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_if_indextoiid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_if_indextoname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_inet_ntop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_inet_pton' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_interface_addresses' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ip4_addr' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ip4_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ip6_addr' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ip6_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ip_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_is_active' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_is_closing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_is_readable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_is_writable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_key_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_key_delete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_key_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_key_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_kill' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_library_shutdown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_listen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loadavg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_alive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_close' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_configure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_delete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_fork' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_get_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_set_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_loop_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_metrics_idle_time' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_metrics_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_init_recursive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_lock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_trylock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_mutex_unlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_now' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_once' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_open_osfhandle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_environ' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_free_environ' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_free_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_free_passwd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_get_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_get_passwd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_get_passwd2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_getenv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_gethostname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_getpid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_getppid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_getpriority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_homedir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_setenv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_setpriority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_tmpdir' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_uname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_os_unsetenv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_bind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_bind2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_chmod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_connect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_connect2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_getpeername' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_getsockname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_pending_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_pending_instances' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_pipe_pending_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_poll_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_poll_init_socket' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_poll_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_poll_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_prepare_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_prepare_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_prepare_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_print_active_handles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_print_all_handles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_process_get_pid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_process_kill' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_queue_work' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_random' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_read_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_read_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_recv_buffer_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_replace_allocator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_req_get_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_req_get_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_req_set_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_req_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_req_type_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_resident_set_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_rdlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_rdunlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_tryrdlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_trywrlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_wrlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_rwlock_wrunlock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sem_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sem_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sem_post' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sem_trywait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sem_wait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_send_buffer_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_set_process_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_setup_args' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_shutdown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_signal_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_signal_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_signal_start_oneshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_signal_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_sleep' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_socketpair' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_spawn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_stream_get_write_queue_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_stream_set_blocking' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_strerror' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_strerror_r' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_bind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_close_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_connect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_getpeername' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_getsockname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_init_ex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_keepalive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_keepalive_ex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_nodelay' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tcp_simultaneous_accepts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_create_ex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_detach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_equal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_getaffinity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_getcpu' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_getname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_getpriority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_join' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_self' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_setaffinity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_setname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_thread_setpriority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_again' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_get_due_in' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_get_repeat' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_set_repeat' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_timer_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_translate_sys_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_try_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_try_write2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_get_vterm_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_get_winsize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_reset_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_set_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_tty_set_vterm_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_bind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_connect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_get_send_queue_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_get_send_queue_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_getpeername' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_getsockname' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_init_ex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_open_ex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_recv_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_recv_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_broadcast' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_membership' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_multicast_interface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_multicast_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_multicast_ttl' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_source_membership' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_set_ttl' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_try_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_try_send2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_udp_using_recvmmsg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_update_time' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_uptime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_utf16_length_as_wtf8' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_utf16_to_wtf8' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_version_string' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_walk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_write2' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_wtf8_length_as_utf16' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uv_wtf8_to_utf16' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='accessors.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <enum-decl name='uv_handle_type' naming-typedef-id='86fb571b' id='b4341e1f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_UNKNOWN_HANDLE' value='0'/>
      <enumerator name='UV_ASYNC' value='1'/>
      <enumerator name='UV_CHECK' value='2'/>
      <enumerator name='UV_FS_EVENT' value='3'/>
      <enumerator name='UV_FS_POLL' value='4'/>
      <enumerator name='UV_HANDLE' value='5'/>
      <enumerator name='UV_IDLE' value='6'/>
      <enumerator name='UV_NAMED_PIPE' value='7'/>
      <enumerator name='UV_POLL' value='8'/>
      <enumerator name='UV_PREPARE' value='9'/>
      <enumerator name='UV_PROCESS' value='10'/>
      <enumerator name='UV_STREAM' value='11'/>
      <enumerator name='UV_TCP' value='12'/>
      <enumerator name='UV_TIMER' value='13'/>
      <enumerator name='UV_TTY' value='14'/>
      <enumerator name='UV_UDP' value='15'/>
      <enumerator name='UV_SIGNAL' value='16'/>
      <enumerator name='UV_FILE' value='17'/>
      <enumerator name='UV_HANDLE_TYPE_MAX' value='18'/>
    </enum-decl>
    <enum-decl name='uv_req_type' naming-typedef-id='32f6c275' id='f57a8519'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_UNKNOWN_REQ' value='0'/>
      <enumerator name='UV_REQ' value='1'/>
      <enumerator name='UV_CONNECT' value='2'/>
      <enumerator name='UV_WRITE' value='3'/>
      <enumerator name='UV_SHUTDOWN' value='4'/>
      <enumerator name='UV_UDP_SEND' value='5'/>
      <enumerator name='UV_FS' value='6'/>
      <enumerator name='UV_WORK' value='7'/>
      <enumerator name='UV_GETADDRINFO' value='8'/>
      <enumerator name='UV_GETNAMEINFO' value='9'/>
      <enumerator name='UV_RANDOM' value='10'/>
      <enumerator name='UV_REQ_TYPE_MAX' value='11'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='gy_job' size-in-bits='384' is-struct='yes' visibility='default' id='2f5fdb81'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='note' type-id='6721d56a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='status' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='queued' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='gy_link' size-in-bits='128' is-struct='yes' visibility='default' id='ec931ae6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='next' type-id='b8e99f4c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='prev' type-id='b8e99f4c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='gy_note' size-in-bits='192' is-struct='yes' visibility='default' id='6721d56a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='deliver' type-id='1d9feca8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_buf_t' size-in-bits='128' is-struct='yes' visibility='default' id='a1da984b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='len' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_handle_s' size-in-bits='768' is-struct='yes' visibility='default' id='767b88fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_loop_s' size-in-bits='6784' is-struct='yes' visibility='default' id='e3189017'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='active_handles' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='active_reqs' type-id='ac5ab595' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='internal_fields' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='stop_flag' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='padding' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='state' type-id='59dbe5ea' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_req_s' size-in-bits='512' is-struct='yes' visibility='default' id='5c42a207'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uv_buf_t' type-id='a1da984b' id='2b5067ce'/>
    <typedef-decl name='uv_close_cb' type-id='c0f74e1d' id='0d0866f4'/>
    <typedef-decl name='uv_handle_t' type-id='767b88fb' id='f1dc42b5'/>
    <typedef-decl name='uv_handle_type' type-id='b4341e1f' id='86fb571b'/>
    <typedef-decl name='uv_loop_t' type-id='e3189017' id='179e78dd'/>
    <typedef-decl name='uv_req_t' type-id='5c42a207' id='6d38774b'/>
    <typedef-decl name='uv_req_type' type-id='f57a8519' id='32f6c275'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='6336' id='59dbe5ea'>
      <subrange length='99' type-id='f0981eec' id='ddd0ecb7'/>
    </array-type-def>
    <union-decl name='__anonymous_union__' size-in-bits='64' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='unused' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='count' type-id='f0981eeb' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='f1dc42b5' const='yes' id='3eb0acc5'/>
    <pointer-type-def type-id='3eb0acc5' size-in-bits='64' id='9f203c3d'/>
    <qualified-type-def type-id='6d38774b' const='yes' id='e655187b'/>
    <pointer-type-def type-id='e655187b' size-in-bits='64' id='e8f54783'/>
    <pointer-type-def type-id='ec931ae6' size-in-bits='64' id='b8e99f4c'/>
    <pointer-type-def type-id='6721d56a' size-in-bits='64' id='37598ea8'/>
    <pointer-type-def type-id='f1dc42b5' size-in-bits='64' id='1a588d08'/>
    <pointer-type-def type-id='179e78dd' size-in-bits='64' id='fd6909d4'/>
    <pointer-type-def type-id='6d38774b' size-in-bits='64' id='f8f43b24'/>
    <pointer-type-def type-id='5b7867c1' size-in-bits='64' id='c0f74e1d'/>
    <pointer-type-def type-id='a0de3b8e' size-in-bits='64' id='1d9feca8'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='uv_handle_size' mangled-name='uv_handle_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_size'>
      <parameter type-id='86fb571b'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_req_size' mangled-name='uv_req_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_req_size'>
      <parameter type-id='32f6c275'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_handle_type_name' mangled-name='uv_handle_type_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_type_name'>
      <parameter type-id='86fb571b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_req_type_name' mangled-name='uv_req_type_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_req_type_name'>
      <parameter type-id='32f6c275'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_handle_get_type' mangled-name='uv_handle_get_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_get_type'>
      <parameter type-id='9f203c3d'/>
      <return type-id='86fb571b'/>
    </function-decl>
    <function-decl name='uv_handle_get_loop' mangled-name='uv_handle_get_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_get_loop'>
      <parameter type-id='9f203c3d'/>
      <return type-id='fd6909d4'/>
    </function-decl>
    <function-decl name='uv_handle_get_data' mangled-name='uv_handle_get_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_get_data'>
      <parameter type-id='9f203c3d'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='uv_handle_set_data' mangled-name='uv_handle_set_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_handle_set_data'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_req_get_type' mangled-name='uv_req_get_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_req_get_type'>
      <parameter type-id='e8f54783'/>
      <return type-id='32f6c275'/>
    </function-decl>
    <function-decl name='uv_req_get_data' mangled-name='uv_req_get_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_req_get_data'>
      <parameter type-id='e8f54783'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='uv_req_set_data' mangled-name='uv_req_set_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_req_set_data'>
      <parameter type-id='f8f43b24'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_buf_init' mangled-name='uv_buf_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_buf_init'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='2b5067ce'/>
    </function-decl>
    <function-type size-in-bits='64' id='5b7867c1'>
      <parameter type-id='1a588d08'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='a0de3b8e'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='37598ea8'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='address.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='112' id='f01a039e'>
      <subrange length='14' type-id='f0981eec' id='48882d96'/>
    </array-type-def>
    <class-decl name='in6_addr' size-in-bits='128' is-struct='yes' visibility='default' id='f6ed712a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__in6_u' type-id='ac5ab596' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='in_addr' size-in-bits='32' is-struct='yes' visibility='default' id='34f03654'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='s_addr' type-id='f8234714' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sockaddr' size-in-bits='128' is-struct='yes' visibility='default' id='5221b18a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sa_family' type-id='376fda66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='sa_data' type-id='f01a039e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sockaddr_in' size-in-bits='128' is-struct='yes' visibility='default' id='ce2f4af4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sin_family' type-id='376fda66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='sin_port' type-id='306989bc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='sin_addr' type-id='34f03654' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sin_zero' type-id='491d0410' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sockaddr_in6' size-in-bits='224' is-struct='yes' visibility='default' id='5672af66'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sin6_family' type-id='376fda66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='sin6_port' type-id='306989bc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='sin6_flowinfo' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sin6_addr' type-id='f6ed712a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sin6_scope_id' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='in_addr_t' type-id='8f92235e' id='f8234714'/>
    <typedef-decl name='in_port_t' type-id='149c6638' id='306989bc'/>
    <typedef-decl name='sa_family_t' type-id='f0981eed' id='376fda66'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='149c6638' size-in-bits='128' id='8559ca65'>
      <subrange length='8' type-id='f0981eec' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='128' id='fa9986a5'>
      <subrange length='16' type-id='f0981eec' id='848d0938'/>
    </array-type-def>
    <union-decl name='__anonymous_union__' size-in-bits='128' is-anonymous='yes' visibility='default' id='ac5ab596'>
      <data-member access='public'>
        <var-decl name='__u6_addr8' type-id='fa9986a5' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__u6_addr16' type-id='8559ca65' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__u6_addr32' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='64' id='491d0410'>
      <subrange length='8' type-id='f0981eec' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <qualified-type-def type-id='5221b18a' const='yes' id='9fb24b7f'/>
    <pointer-type-def type-id='9fb24b7f' size-in-bits='64' id='baac96cf'/>
    <qualified-type-def type-id='ce2f4af4' const='yes' id='e1abf19f'/>
    <pointer-type-def type-id='e1abf19f' size-in-bits='64' id='f6ad7fef'/>
    <qualified-type-def type-id='5672af66' const='yes' id='eaad6d0b'/>
    <pointer-type-def type-id='eaad6d0b' size-in-bits='64' id='9002caf3'/>
    <pointer-type-def type-id='ce2f4af4' size-in-bits='64' id='7905ca52'/>
    <pointer-type-def type-id='5672af66' size-in-bits='64' id='e44f31ec'/>
    <function-decl name='uv_inet_pton' mangled-name='uv_inet_pton' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_inet_pton'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_inet_ntop' mangled-name='uv_inet_ntop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_inet_ntop'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ip4_addr' mangled-name='uv_ip4_addr' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ip4_addr'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7905ca52'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ip6_addr' mangled-name='uv_ip6_addr' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ip6_addr'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e44f31ec'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ip4_name' mangled-name='uv_ip4_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ip4_name'>
      <parameter type-id='f6ad7fef'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ip6_name' mangled-name='uv_ip6_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ip6_name'>
      <parameter type-id='9002caf3'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ip_name' mangled-name='uv_ip_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ip_name'>
      <parameter type-id='baac96cf'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='async.c' language='LANG_C11'>
    <class-decl name='uv_async_s' size-in-bits='1024' is-struct='yes' visibility='default' id='f67a3dbb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='pending' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='async_cb' type-id='aed929b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='note' type-id='6721d56a' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_async_cb' type-id='04e4cff1' id='aed929b4'/>
    <typedef-decl name='uv_async_t' type-id='f67a3dbb' id='4d402d87'/>
    <pointer-type-def type-id='4d402d87' size-in-bits='64' id='dcecfca8'/>
    <pointer-type-def type-id='6c6fe95d' size-in-bits='64' id='04e4cff1'/>
    <function-decl name='uv_async_init' mangled-name='uv_async_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_async_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='dcecfca8'/>
      <parameter type-id='aed929b4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_async_send' mangled-name='uv_async_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_async_send'>
      <parameter type-id='dcecfca8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='6c6fe95d'>
      <parameter type-id='dcecfca8'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='clock.c' language='LANG_C11'>
    <enum-decl name='uv_clock_id' naming-typedef-id='8030fbce' id='72863922'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_CLOCK_MONOTONIC' value='0'/>
      <enumerator name='UV_CLOCK_REALTIME' value='1'/>
    </enum-decl>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='uv_timespec64_t' size-in-bits='128' is-struct='yes' naming-typedef-id='9db0e3b3' visibility='default' id='c85e24e8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tv_sec' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tv_nsec' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_timeval64_t' size-in-bits='128' is-struct='yes' naming-typedef-id='e9aadbc9' visibility='default' id='d9f4cd34'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tv_sec' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tv_usec' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='uv_clock_id' type-id='72863922' id='8030fbce'/>
    <typedef-decl name='uv_timespec64_t' type-id='c85e24e8' id='9db0e3b3'/>
    <typedef-decl name='uv_timeval64_t' type-id='d9f4cd34' id='e9aadbc9'/>
    <pointer-type-def type-id='9db0e3b3' size-in-bits='64' id='b268846e'/>
    <pointer-type-def type-id='e9aadbc9' size-in-bits='64' id='e1b774a2'/>
    <function-decl name='uv_clock_gettime' mangled-name='uv_clock_gettime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_clock_gettime'>
      <parameter type-id='8030fbce'/>
      <parameter type-id='b268846e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_gettimeofday' mangled-name='uv_gettimeofday' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_gettimeofday'>
      <parameter type-id='e1b774a2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='dl.c' language='LANG_C11'>
    <class-decl name='uv_lib_t' size-in-bits='128' is-struct='yes' naming-typedef-id='58619e84' visibility='default' id='fd23c27d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='errmsg' type-id='26a90f95' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_lib_t' type-id='fd23c27d' id='58619e84'/>
    <qualified-type-def type-id='58619e84' const='yes' id='cf2353b4'/>
    <pointer-type-def type-id='cf2353b4' size-in-bits='64' id='b29ca1ba'/>
    <function-decl name='uv_dlerror' mangled-name='uv_dlerror' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_dlerror'>
      <parameter type-id='b29ca1ba'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='dns.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8200' id='b94aacd5'>
      <subrange length='1025' type-id='f0981eec' id='ca020ead'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='944' id='d8449f07'>
      <subrange length='118' type-id='f0981eec' id='d3d55f9f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eec' id='ae5bde82'/>
    </array-type-def>
    <class-decl name='addrinfo' size-in-bits='384' is-struct='yes' visibility='default' id='9194f5e2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ai_flags' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='ai_family' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ai_socktype' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='ai_protocol' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ai_addrlen' type-id='6b2697b0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ai_addr' type-id='5c0abad8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ai_canonname' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ai_next' type-id='61e7b2c0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sockaddr_storage' size-in-bits='1024' is-struct='yes' visibility='default' id='06b72fe4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ss_family' type-id='376fda66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='__ss_padding' type-id='d8449f07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='__ss_align' type-id='f0981eec' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_getaddrinfo_s' size-in-bits='1280' is-struct='yes' visibility='default' id='8c937f98'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='question' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='reserved' type-id='209ef23f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='cb' type-id='a9724d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='hints' type-id='61e7b2c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='hostname' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='service' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='addrinfo' type-id='61e7b2c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='retcode' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_getnameinfo_s' size-in-bits='10560' is-struct='yes' visibility='default' id='2ed49754'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='e4a26562' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='cb' type-id='cb95a23d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='storage' type-id='06b72fe4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='flags' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2016'>
        <var-decl name='host' type-id='b94aacd5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='10216'>
        <var-decl name='service' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='10496'>
        <var-decl name='retcode' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__socklen_t' type-id='f0981eeb' id='83f97a0a'/>
    <typedef-decl name='socklen_t' type-id='83f97a0a' id='6b2697b0'/>
    <typedef-decl name='uv_getaddrinfo_cb' type-id='3f2fd7b0' id='a9724d85'/>
    <typedef-decl name='uv_getaddrinfo_t' type-id='8c937f98' id='c3d85210'/>
    <typedef-decl name='uv_getnameinfo_cb' type-id='c279cc79' id='cb95a23d'/>
    <typedef-decl name='uv_getnameinfo_t' type-id='2ed49754' id='69dd4a58'/>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='256' id='209ef23f'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='320' id='e4a26562'>
      <subrange length='5' type-id='f0981eec' id='53010e10'/>
    </array-type-def>
    <pointer-type-def type-id='9194f5e2' size-in-bits='64' id='61e7b2c0'/>
    <qualified-type-def type-id='9194f5e2' const='yes' id='afd35b5b'/>
    <pointer-type-def type-id='afd35b5b' size-in-bits='64' id='3ab8f2e3'/>
    <pointer-type-def type-id='5221b18a' size-in-bits='64' id='5c0abad8'/>
    <pointer-type-def type-id='c3d85210' size-in-bits='64' id='a0129b9d'/>
    <pointer-type-def type-id='69dd4a58' size-in-bits='64' id='dd63b5d9'/>
    <pointer-type-def type-id='0031d186' size-in-bits='64' id='3f2fd7b0'/>
    <pointer-type-def type-id='a3d4fa15' size-in-bits='64' id='c279cc79'/>
    <function-decl name='uv_getaddrinfo' mangled-name='uv_getaddrinfo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_getaddrinfo'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='a0129b9d'/>
      <parameter type-id='a9724d85'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ab8f2e3'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_getnameinfo' mangled-name='uv_getnameinfo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_getnameinfo'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='dd63b5d9'/>
      <parameter type-id='cb95a23d'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_freeaddrinfo' mangled-name='uv_freeaddrinfo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_freeaddrinfo'>
      <parameter type-id='61e7b2c0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='0031d186'>
      <parameter type-id='a0129b9d'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='61e7b2c0'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='a3d4fa15'>
      <parameter type-id='dd63b5d9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='error.c' language='LANG_C11'>
    <function-decl name='uv_err_name' mangled-name='uv_err_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_err_name'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_err_name_r' mangled-name='uv_err_name_r' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_err_name_r'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='uv_strerror' mangled-name='uv_strerror' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_strerror'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_strerror_r' mangled-name='uv_strerror_r' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_strerror_r'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='26a90f95'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='facts.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='48' id='4a008bc3'>
      <subrange length='6' type-id='f0981eec' id='52fa524b'/>
    </array-type-def>
    <class-decl name='uv_interface_address_s' size-in-bits='640' is-struct='yes' visibility='default' id='13d6974b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='phys_addr' type-id='4a008bc3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='is_internal' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='address' type-id='ac5ab597' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='netmask' type-id='ac5ab598' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_interface_address_t' type-id='13d6974b' id='b0126607'/>
    <union-decl name='__anonymous_union__' size-in-bits='224' is-anonymous='yes' visibility='default' id='ac5ab597'>
      <data-member access='public'>
        <var-decl name='address4' type-id='ce2f4af4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='address6' type-id='5672af66' visibility='default'/>
      </data-member>
    </union-decl>
    <union-decl name='__anonymous_union__1' size-in-bits='224' is-anonymous='yes' visibility='default' id='ac5ab598'>
      <data-member access='public'>
        <var-decl name='netmask4' type-id='ce2f4af4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='netmask6' type-id='5672af66' visibility='default'/>
      </data-member>
    </union-decl>
    <pointer-type-def type-id='b0126607' size-in-bits='64' id='67a133e8'/>
    <function-decl name='uv_free_interface_addresses' mangled-name='uv_free_interface_addresses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_free_interface_addresses'>
      <parameter type-id='67a133e8'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fs.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='uv_dirent_type_t' naming-typedef-id='e0d4710a' id='b8148fee'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_DIRENT_UNKNOWN' value='0'/>
      <enumerator name='UV_DIRENT_FILE' value='1'/>
      <enumerator name='UV_DIRENT_DIR' value='2'/>
      <enumerator name='UV_DIRENT_LINK' value='3'/>
      <enumerator name='UV_DIRENT_FIFO' value='4'/>
      <enumerator name='UV_DIRENT_SOCKET' value='5'/>
      <enumerator name='UV_DIRENT_CHAR' value='6'/>
      <enumerator name='UV_DIRENT_BLOCK' value='7'/>
    </enum-decl>
    <enum-decl name='uv_fs_type' naming-typedef-id='874330b4' id='20eaceb0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_FS_UNKNOWN' value='-1'/>
      <enumerator name='UV_FS_CUSTOM' value='0'/>
      <enumerator name='UV_FS_OPEN' value='1'/>
      <enumerator name='UV_FS_CLOSE' value='2'/>
      <enumerator name='UV_FS_READ' value='3'/>
      <enumerator name='UV_FS_WRITE' value='4'/>
      <enumerator name='UV_FS_SENDFILE' value='5'/>
      <enumerator name='UV_FS_STAT' value='6'/>
      <enumerator name='UV_FS_LSTAT' value='7'/>
      <enumerator name='UV_FS_FSTAT' value='8'/>
      <enumerator name='UV_FS_FTRUNCATE' value='9'/>
      <enumerator name='UV_FS_UTIME' value='10'/>
      <enumerator name='UV_FS_FUTIME' value='11'/>
      <enumerator name='UV_FS_ACCESS' value='12'/>
      <enumerator name='UV_FS_CHMOD' value='13'/>
      <enumerator name='UV_FS_FCHMOD' value='14'/>
      <enumerator name='UV_FS_FSYNC' value='15'/>
      <enumerator name='UV_FS_FDATASYNC' value='16'/>
      <enumerator name='UV_FS_UNLINK' value='17'/>
      <enumerator name='UV_FS_RMDIR' value='18'/>
      <enumerator name='UV_FS_MKDIR' value='19'/>
      <enumerator name='UV_FS_MKDTEMP' value='20'/>
      <enumerator name='UV_FS_RENAME' value='21'/>
      <enumerator name='UV_FS_SCANDIR' value='22'/>
      <enumerator name='UV_FS_LINK' value='23'/>
      <enumerator name='UV_FS_SYMLINK' value='24'/>
      <enumerator name='UV_FS_READLINK' value='25'/>
      <enumerator name='UV_FS_CHOWN' value='26'/>
      <enumerator name='UV_FS_FCHOWN' value='27'/>
      <enumerator name='UV_FS_REALPATH' value='28'/>
      <enumerator name='UV_FS_COPYFILE' value='29'/>
      <enumerator name='UV_FS_LCHOWN' value='30'/>
      <enumerator name='UV_FS_OPENDIR' value='31'/>
      <enumerator name='UV_FS_READDIR' value='32'/>
      <enumerator name='UV_FS_CLOSEDIR' value='33'/>
      <enumerator name='UV_FS_STATFS' value='34'/>
      <enumerator name='UV_FS_MKSTEMP' value='35'/>
      <enumerator name='UV_FS_LUTIME' value='36'/>
    </enum-decl>
    <class-decl name='uv_dir_s' size-in-bits='448' is-struct='yes' visibility='default' id='46c1d380'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='dirents' type-id='03afbf5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nentries' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='209ef23f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dir' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_dirent_s' size-in-bits='128' is-struct='yes' visibility='default' id='b0eb09fd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='e0d4710a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_fs_s' size-in-bits='3520' is-struct='yes' visibility='default' id='99737522'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='fs_type' type-id='874330b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='cb' type-id='e935621d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='result' type-id='79a0948f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='ptr' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='statbuf' type-id='bc3554a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='new_path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='file' type-id='69638dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2272'>
        <var-decl name='flags' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='mode' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2336'>
        <var-decl name='nbufs' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='bufs' type-id='224a374b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='offset' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='uid' type-id='e1229751' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2528'>
        <var-decl name='gid' type-id='e2065ca3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2560'>
        <var-decl name='atime' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='mtime' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='copied' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2752'>
        <var-decl name='answer' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2816'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2880'>
        <var-decl name='cursor' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2944'>
        <var-decl name='traits' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2976'>
        <var-decl name='source' type-id='69638dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3008'>
        <var-decl name='few_bufs' type-id='05e2e1cb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_stat_t' size-in-bits='1280' is-struct='yes' naming-typedef-id='bc3554a1' visibility='default' id='873844fe'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='st_dev' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='st_mode' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='st_nlink' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='st_uid' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='st_gid' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='st_rdev' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='st_ino' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='st_size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='st_blksize' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='st_blocks' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='st_flags' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='st_gen' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='st_atim' type-id='e14c9b59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='st_mtim' type-id='e14c9b59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='st_ctim' type-id='e14c9b59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='st_birthtim' type-id='e14c9b59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_timespec_t' size-in-bits='128' is-struct='yes' naming-typedef-id='e14c9b59' visibility='default' id='6e049b62'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tv_sec' type-id='95e97e5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tv_nsec' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__gid_t' type-id='f0981eeb' id='d94ec6d9'/>
    <typedef-decl name='__ssize_t' type-id='95e97e5f' id='41060289'/>
    <typedef-decl name='__uid_t' type-id='f0981eeb' id='cc5fcceb'/>
    <typedef-decl name='gid_t' type-id='d94ec6d9' id='2bb2b96f'/>
    <typedef-decl name='ssize_t' type-id='41060289' id='79a0948f'/>
    <typedef-decl name='uid_t' type-id='cc5fcceb' id='354978ed'/>
    <typedef-decl name='uv_dir_t' type-id='46c1d380' id='c878f52c'/>
    <typedef-decl name='uv_dirent_t' type-id='b0eb09fd' id='bcdef567'/>
    <typedef-decl name='uv_dirent_type_t' type-id='b8148fee' id='e0d4710a'/>
    <typedef-decl name='uv_file' type-id='95e97e5e' id='69638dce'/>
    <typedef-decl name='uv_fs_cb' type-id='3b498322' id='e935621d'/>
    <typedef-decl name='uv_fs_t' type-id='99737522' id='150df7b8'/>
    <typedef-decl name='uv_fs_type' type-id='20eaceb0' id='874330b4'/>
    <typedef-decl name='uv_gid_t' type-id='2bb2b96f' id='e2065ca3'/>
    <typedef-decl name='uv_stat_t' type-id='873844fe' id='bc3554a1'/>
    <typedef-decl name='uv_timespec_t' type-id='6e049b62' id='e14c9b59'/>
    <typedef-decl name='uv_uid_t' type-id='354978ed' id='e1229751'/>
    <array-type-def dimensions='1' type-id='2b5067ce' size-in-bits='512' id='05e2e1cb'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <qualified-type-def type-id='2b5067ce' const='yes' id='1f6b67de'/>
    <pointer-type-def type-id='1f6b67de' size-in-bits='64' id='6a14a51c'/>
    <pointer-type-def type-id='2b5067ce' size-in-bits='64' id='224a374b'/>
    <pointer-type-def type-id='c878f52c' size-in-bits='64' id='a62aef05'/>
    <pointer-type-def type-id='bcdef567' size-in-bits='64' id='03afbf5e'/>
    <pointer-type-def type-id='150df7b8' size-in-bits='64' id='655f1e33'/>
    <pointer-type-def type-id='8208da90' size-in-bits='64' id='3b498322'/>
    <function-decl name='uv_fs_open' mangled-name='uv_fs_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_open'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_fs_open_at' mangled-name='gyre_fs_open_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_fs_open_at'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_fs_stat_at' mangled-name='gyre_fs_stat_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_fs_stat_at'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_fs_read_file' mangled-name='gyre_fs_read_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_fs_read_file'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_fs_read_file_at' mangled-name='gyre_fs_read_file_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_fs_read_file_at'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_sendfile' mangled-name='uv_fs_sendfile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_sendfile'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_ftruncate' mangled-name='uv_fs_ftruncate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_ftruncate'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_scandir' mangled-name='uv_fs_scandir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_scandir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_read' mangled-name='uv_fs_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_read'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_write' mangled-name='uv_fs_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_write'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_close' mangled-name='uv_fs_close' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_close'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_fstat' mangled-name='uv_fs_fstat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_fstat'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_fsync' mangled-name='uv_fs_fsync' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_fsync'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_fdatasync' mangled-name='uv_fs_fdatasync' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_fdatasync'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_stat' mangled-name='uv_fs_stat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_stat'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_lstat' mangled-name='uv_fs_lstat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_lstat'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_statfs' mangled-name='uv_fs_statfs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_statfs'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_unlink' mangled-name='uv_fs_unlink' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_unlink'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_rmdir' mangled-name='uv_fs_rmdir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_rmdir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_readlink' mangled-name='uv_fs_readlink' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_readlink'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_realpath' mangled-name='uv_fs_realpath' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_realpath'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_opendir' mangled-name='uv_fs_opendir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_opendir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_mkdtemp' mangled-name='uv_fs_mkdtemp' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_mkdtemp'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_mkstemp' mangled-name='uv_fs_mkstemp' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_mkstemp'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_access' mangled-name='uv_fs_access' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_access'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_mkdir' mangled-name='uv_fs_mkdir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_mkdir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_chmod' mangled-name='uv_fs_chmod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_chmod'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_fchmod' mangled-name='uv_fs_fchmod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_fchmod'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_chown' mangled-name='uv_fs_chown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_chown'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e1229751'/>
      <parameter type-id='e2065ca3'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_lchown' mangled-name='uv_fs_lchown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_lchown'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e1229751'/>
      <parameter type-id='e2065ca3'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_fchown' mangled-name='uv_fs_fchown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_fchown'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='e1229751'/>
      <parameter type-id='e2065ca3'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_utime' mangled-name='uv_fs_utime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_utime'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_lutime' mangled-name='uv_fs_lutime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_lutime'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_futime' mangled-name='uv_fs_futime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_futime'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_rename' mangled-name='uv_fs_rename' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_rename'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_link' mangled-name='uv_fs_link' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_link'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_symlink' mangled-name='uv_fs_symlink' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_symlink'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_copyfile' mangled-name='uv_fs_copyfile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_copyfile'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_readdir' mangled-name='uv_fs_readdir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_readdir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='a62aef05'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_closedir' mangled-name='uv_fs_closedir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_closedir'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='655f1e33'/>
      <parameter type-id='a62aef05'/>
      <parameter type-id='e935621d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='8208da90'>
      <parameter type-id='655f1e33'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='fs_directory.c' language='LANG_C11'>
    <function-decl name='uv_fs_scandir_next' mangled-name='uv_fs_scandir_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_scandir_next'>
      <parameter type-id='655f1e33'/>
      <parameter type-id='03afbf5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fs_event.c' language='LANG_C11'>
    <class-decl name='uv_fs_event_s' size-in-bits='1088' is-struct='yes' visibility='default' id='7a5d94a9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='path' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='cb' type-id='07fb2c3c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='scans' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='reserved' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_fs_event_cb' type-id='b43ede30' id='07fb2c3c'/>
    <typedef-decl name='uv_fs_event_t' type-id='7a5d94a9' id='e063a3bf'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='e063a3bf' size-in-bits='64' id='19eb7d6a'/>
    <pointer-type-def type-id='fcf0c4e6' size-in-bits='64' id='b43ede30'/>
    <function-decl name='uv_fs_event_init' mangled-name='uv_fs_event_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_event_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='19eb7d6a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_event_start' mangled-name='uv_fs_event_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_event_start'>
      <parameter type-id='19eb7d6a'/>
      <parameter type-id='07fb2c3c'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_event_stop' mangled-name='uv_fs_event_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_event_stop'>
      <parameter type-id='19eb7d6a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_event_getpath' mangled-name='uv_fs_event_getpath' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_event_getpath'>
      <parameter type-id='19eb7d6a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='fcf0c4e6'>
      <parameter type-id='19eb7d6a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='fs_poll.c' language='LANG_C11'>
    <class-decl name='uv_fs_poll_s' size-in-bits='832' is-struct='yes' visibility='default' id='067867c2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='poll_ctx' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_fs_poll_cb' type-id='aad38025' id='38998acb'/>
    <typedef-decl name='uv_fs_poll_t' type-id='067867c2' id='bd89159a'/>
    <qualified-type-def type-id='bc3554a1' const='yes' id='ad992a51'/>
    <pointer-type-def type-id='ad992a51' size-in-bits='64' id='c31ddfa1'/>
    <pointer-type-def type-id='bd89159a' size-in-bits='64' id='1e5b70a3'/>
    <pointer-type-def type-id='cd821049' size-in-bits='64' id='aad38025'/>
    <function-decl name='uv_fs_poll_init' mangled-name='uv_fs_poll_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_poll_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='1e5b70a3'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_poll_start' mangled-name='uv_fs_poll_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_poll_start'>
      <parameter type-id='1e5b70a3'/>
      <parameter type-id='38998acb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_poll_stop' mangled-name='uv_fs_poll_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_poll_stop'>
      <parameter type-id='1e5b70a3'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_fs_poll_getpath' mangled-name='uv_fs_poll_getpath' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_poll_getpath'>
      <parameter type-id='1e5b70a3'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='cd821049'>
      <parameter type-id='1e5b70a3'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='c31ddfa1'/>
      <parameter type-id='c31ddfa1'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='fs_request.c' language='LANG_C11'>
    <qualified-type-def type-id='150df7b8' const='yes' id='4cf10968'/>
    <pointer-type-def type-id='4cf10968' size-in-bits='64' id='617192e6'/>
    <pointer-type-def type-id='bc3554a1' size-in-bits='64' id='41792b84'/>
    <function-decl name='uv_fs_req_cleanup' mangled-name='uv_fs_req_cleanup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_req_cleanup'>
      <parameter type-id='655f1e33'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_fs_get_type' mangled-name='uv_fs_get_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_type'>
      <parameter type-id='617192e6'/>
      <return type-id='874330b4'/>
    </function-decl>
    <function-decl name='uv_fs_get_result' mangled-name='uv_fs_get_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_result'>
      <parameter type-id='617192e6'/>
      <return type-id='79a0948f'/>
    </function-decl>
    <function-decl name='uv_fs_get_ptr' mangled-name='uv_fs_get_ptr' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_ptr'>
      <parameter type-id='617192e6'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='uv_fs_get_path' mangled-name='uv_fs_get_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_path'>
      <parameter type-id='617192e6'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_fs_get_statbuf' mangled-name='uv_fs_get_statbuf' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_statbuf'>
      <parameter type-id='655f1e33'/>
      <return type-id='41792b84'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='handle.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
      <subrange length='1' type-id='f0981eec' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
      <subrange length='20' type-id='f0981eec' id='fdca39cf'/>
    </array-type-def>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='_IO_FILE' size-in-bits='1728' is-struct='yes' visibility='default' id='ec1ed955'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='_flags' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='_IO_read_ptr' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='_IO_read_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='_IO_read_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='_IO_write_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='_IO_write_ptr' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='_IO_write_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='_IO_buf_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='_IO_buf_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='_IO_save_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='_IO_backup_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='_IO_save_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='_markers' type-id='e4c6fa61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='_chain' type-id='dca988a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='_fileno' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='_flags2' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='_old_offset' type-id='79989e9c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='_cur_column' type-id='f0981eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1040'>
        <var-decl name='_vtable_offset' type-id='28577a57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1048'>
        <var-decl name='_shortbuf' type-id='89feb1ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='_lock' type-id='cecf4ea7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='_offset' type-id='724e4de6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='_codecvt' type-id='570f8c59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='_wide_data' type-id='c65a1f29' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='_freeres_list' type-id='dca988a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='_freeres_buf' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='__pad5' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='_mode' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1568'>
        <var-decl name='_unused2' type-id='664ac0b7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='FILE' type-id='ec1ed955' id='aa12d1ba'/>
    <typedef-decl name='_IO_lock_t' type-id='48b5725f' id='bb4788fa'/>
    <typedef-decl name='__off64_t' type-id='95e97e5f' id='724e4de6'/>
    <typedef-decl name='__off_t' type-id='95e97e5f' id='79989e9c'/>
    <typedef-decl name='uv_os_fd_t' type-id='95e97e5e' id='d67bdeee'/>
    <typedef-decl name='uv_walk_cb' type-id='2909cfe1' id='f1fc19b3'/>
    <pointer-type-def type-id='aa12d1ba' size-in-bits='64' id='822cd80b'/>
    <pointer-type-def type-id='ec1ed955' size-in-bits='64' id='dca988a5'/>
    <pointer-type-def type-id='a4036571' size-in-bits='64' id='570f8c59'/>
    <pointer-type-def type-id='bb4788fa' size-in-bits='64' id='cecf4ea7'/>
    <pointer-type-def type-id='010ae0b9' size-in-bits='64' id='e4c6fa61'/>
    <pointer-type-def type-id='79bd3751' size-in-bits='64' id='c65a1f29'/>
    <pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
    <pointer-type-def type-id='d67bdeee' size-in-bits='64' id='d8102ad3'/>
    <pointer-type-def type-id='347458d5' size-in-bits='64' id='2909cfe1'/>
    <class-decl name='_IO_codecvt' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4036571'/>
    <class-decl name='_IO_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='010ae0b9'/>
    <class-decl name='_IO_wide_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='79bd3751'/>
    <function-decl name='uv_close' mangled-name='uv_close' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_close'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='0d0866f4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_is_active' mangled-name='uv_is_active' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_is_active'>
      <parameter type-id='9f203c3d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_is_closing' mangled-name='uv_is_closing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_is_closing'>
      <parameter type-id='9f203c3d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_ref' mangled-name='uv_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_ref'>
      <parameter type-id='1a588d08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_unref' mangled-name='uv_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_unref'>
      <parameter type-id='1a588d08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_has_ref' mangled-name='uv_has_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_has_ref'>
      <parameter type-id='9f203c3d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_walk' mangled-name='uv_walk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_walk'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='f1fc19b3'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_print_all_handles' mangled-name='uv_print_all_handles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_print_all_handles'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='822cd80b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_print_active_handles' mangled-name='uv_print_active_handles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_print_active_handles'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='822cd80b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_fileno' mangled-name='uv_fileno' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fileno'>
      <parameter type-id='9f203c3d'/>
      <parameter type-id='d8102ad3'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_send_buffer_size' mangled-name='uv_send_buffer_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_send_buffer_size'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_recv_buffer_size' mangled-name='uv_recv_buffer_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_recv_buffer_size'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='347458d5'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='library.c' language='LANG_C11'>
    <function-decl name='uv_version' mangled-name='uv_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_version'>
      <return type-id='f0981eeb'/>
    </function-decl>
    <function-decl name='uv_version_string' mangled-name='uv_version_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_version_string'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='gyre_version' mangled-name='gyre_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_version'>
      <return type-id='f0981eeb'/>
    </function-decl>
    <function-decl name='gyre_version_string' mangled-name='gyre_version_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_version_string'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='uv_library_shutdown' mangled-name='uv_library_shutdown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_library_shutdown'>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='loop.c' language='LANG_C11'>
    <enum-decl name='uv_loop_option' naming-typedef-id='025bafb6' id='fef38be2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_LOOP_BLOCK_SIGNAL' value='0'/>
      <enumerator name='UV_METRICS_IDLE_TIME' value='1'/>
      <enumerator name='UV_LOOP_USE_IO_URING_SQPOLL' value='2'/>
    </enum-decl>
    <typedef-decl name='uv_loop_option' type-id='fef38be2' id='025bafb6'/>
    <qualified-type-def type-id='179e78dd' const='yes' id='f33d008d'/>
    <pointer-type-def type-id='f33d008d' size-in-bits='64' id='900806e5'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <function-decl name='uv_loop_init' mangled-name='uv_loop_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_init'>
      <parameter type-id='fd6909d4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_loop_close' mangled-name='uv_loop_close' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_close'>
      <parameter type-id='fd6909d4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_default_loop' mangled-name='uv_default_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_default_loop'>
      <return type-id='fd6909d4'/>
    </function-decl>
    <function-decl name='uv_loop_new' mangled-name='uv_loop_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_new'>
      <return type-id='fd6909d4'/>
    </function-decl>
    <function-decl name='uv_loop_delete' mangled-name='uv_loop_delete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_delete'>
      <parameter type-id='fd6909d4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_loop_configure' mangled-name='uv_loop_configure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_configure'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='025bafb6'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_loop_fork' mangled-name='uv_loop_fork' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_fork'>
      <parameter type-id='fd6909d4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_now' mangled-name='uv_now' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_now'>
      <parameter type-id='900806e5'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_update_time' mangled-name='uv_update_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_update_time'>
      <parameter type-id='fd6909d4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_loop_use_virtual_clock' mangled-name='gyre_loop_use_virtual_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_loop_use_virtual_clock'>
      <parameter type-id='fd6909d4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_loop_size' mangled-name='uv_loop_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_size'>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_loop_get_data' mangled-name='uv_loop_get_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_get_data'>
      <parameter type-id='900806e5'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='uv_loop_set_data' mangled-name='uv_loop_set_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_set_data'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_backend_name' mangled-name='gyre_backend_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_backend_name'>
      <parameter type-id='900806e5'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='memory.c' language='LANG_C11'>
    <typedef-decl name='uv_calloc_func' type-id='480749ec' id='dc90d7f5'/>
    <typedef-decl name='uv_free_func' type-id='b7f9d8e6' id='abf6a1f1'/>
    <typedef-decl name='uv_malloc_func' type-id='7fe259ce' id='2608d71b'/>
    <typedef-decl name='uv_realloc_func' type-id='0bc7c9b4' id='6188b235'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='1fba0dbc' size-in-bits='64' id='7fe259ce'/>
    <pointer-type-def type-id='3d2da192' size-in-bits='64' id='480749ec'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
    <function-decl name='uv_replace_allocator' mangled-name='uv_replace_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_replace_allocator'>
      <parameter type-id='2608d71b'/>
      <parameter type-id='6188b235'/>
      <parameter type-id='dc90d7f5'/>
      <parameter type-id='abf6a1f1'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='1fba0dbc'>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='3d2da192'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='3b757b4a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='metrics.c' language='LANG_C11'>
    <class-decl name='uv_metrics_s' size-in-bits='1024' is-struct='yes' visibility='default' id='722c4c2a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='loop_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='events' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='events_waiting' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='4b008442' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_metrics_t' type-id='722c4c2a' id='55e6c976'/>
    <array-type-def dimensions='1' type-id='5d6479ae' size-in-bits='832' id='4b008442'>
      <subrange length='13' type-id='f0981eec' id='487fded1'/>
    </array-type-def>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='55e6c976' size-in-bits='64' id='f3863d0b'/>
    <function-decl name='uv_metrics_idle_time' mangled-name='uv_metrics_idle_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_metrics_idle_time'>
      <parameter type-id='fd6909d4'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_metrics_info' mangled-name='uv_metrics_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_metrics_info'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='f3863d0b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='alive.c' language='LANG_C11'>
    <function-decl name='gyre_loop_print_alive' mangled-name='gyre_loop_print_alive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_loop_print_alive'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='loops.c' language='LANG_C11'>
    <function-decl name='gyre_loop_observe' mangled-name='gyre_loop_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_loop_observe'>
      <parameter type-id='fd6909d4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='observer.c' language='LANG_C11'>
    <function-decl name='gyre_observe_stop' mangled-name='gyre_observe_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_observe_stop'>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='settings.c' language='LANG_C11'>
    <class-decl name='gyre_observe_options_s' size-in-bits='256' is-struct='yes' visibility='default' id='28092f78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='trace_path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stall_ms' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='why_alive_ms' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='summary' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reports' type-id='822cd80b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='gyre_observe_options_t' type-id='28092f78' id='de805b0c'/>
    <qualified-type-def type-id='de805b0c' const='yes' id='b59df01c'/>
    <pointer-type-def type-id='b59df01c' size-in-bits='64' id='1da12502'/>
    <function-decl name='gyre_observe_start' mangled-name='gyre_observe_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_observe_start'>
      <parameter type-id='1da12502'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='phase_handles.c' language='LANG_C11'>
    <class-decl name='gy_phase_entry' size-in-bits='192' is-struct='yes' visibility='default' id='7c6247a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cb' type-id='953b12f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_check_s' size-in-bits='960' is-struct='yes' visibility='default' id='5545b4bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='entry' type-id='7c6247a6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_idle_s' size-in-bits='960' is-struct='yes' visibility='default' id='39809abf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='entry' type-id='7c6247a6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_prepare_s' size-in-bits='960' is-struct='yes' visibility='default' id='ddc6dac4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='entry' type-id='7c6247a6' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_check_cb' type-id='76a32299' id='926f40d8'/>
    <typedef-decl name='uv_check_t' type-id='5545b4bb' id='7d35b3fb'/>
    <typedef-decl name='uv_idle_cb' type-id='3660c15d' id='53ab6e52'/>
    <typedef-decl name='uv_idle_t' type-id='39809abf' id='7511ab61'/>
    <typedef-decl name='uv_prepare_cb' type-id='0cad83c0' id='5d7a106d'/>
    <typedef-decl name='uv_prepare_t' type-id='ddc6dac4' id='a1b0f3c8'/>
    <pointer-type-def type-id='7d35b3fb' size-in-bits='64' id='e9622ea8'/>
    <pointer-type-def type-id='7511ab61' size-in-bits='64' id='76be8c4c'/>
    <pointer-type-def type-id='a1b0f3c8' size-in-bits='64' id='8e41f999'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='d3c0acd5' size-in-bits='64' id='76a32299'/>
    <pointer-type-def type-id='eaa5ef19' size-in-bits='64' id='3660c15d'/>
    <pointer-type-def type-id='26ba218e' size-in-bits='64' id='0cad83c0'/>
    <function-decl name='uv_idle_init' mangled-name='uv_idle_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_idle_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='76be8c4c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_idle_start' mangled-name='uv_idle_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_idle_start'>
      <parameter type-id='76be8c4c'/>
      <parameter type-id='53ab6e52'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_idle_stop' mangled-name='uv_idle_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_idle_stop'>
      <parameter type-id='76be8c4c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_prepare_init' mangled-name='uv_prepare_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_prepare_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='8e41f999'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_prepare_start' mangled-name='uv_prepare_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_prepare_start'>
      <parameter type-id='8e41f999'/>
      <parameter type-id='5d7a106d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_check_init' mangled-name='uv_check_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_check_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='e9622ea8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_check_start' mangled-name='uv_check_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_check_start'>
      <parameter type-id='e9622ea8'/>
      <parameter type-id='926f40d8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='d3c0acd5'>
      <parameter type-id='e9622ea8'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='eaa5ef19'>
      <parameter type-id='76be8c4c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='26ba218e'>
      <parameter type-id='8e41f999'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='pipe.c' language='LANG_C11'>
    <class-decl name='gy_io' size-in-bits='448' is-struct='yes' visibility='default' id='9cfae73e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ready_link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='change_link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='dispatch' type-id='566ae312' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='wanted' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='armed' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='ready' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='344'>
        <var-decl name='traits' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='owner_state' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fd' type-id='0979aeb4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_connect_s' size-in-bits='768' is-struct='yes' visibility='default' id='6bc6dd25'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='cb' type-id='db1ba2a6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='handle' type-id='99c3cbfa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='status' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='destination' type-id='fd6909d4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_pipe_s' size-in-bits='2112' is-struct='yes' visibility='default' id='bfa454d5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='write_queue_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='alloc_cb' type-id='80e0c237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_cb' type-id='4668be14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='connect_req' type-id='744c1806' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='shutdown_req' type-id='66c7ed84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='writes' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='writes_done' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='connection_cb' type-id='319f2908' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='delayed_error' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1888'>
        <var-decl name='accepted_fd' type-id='0979aeb4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='ipc' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='pipe_fname' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_shutdown_s' size-in-bits='640' is-struct='yes' visibility='default' id='b454d567'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='handle' type-id='99c3cbfa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='cb' type-id='ccf24a7a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_stream_s' size-in-bits='1984' is-struct='yes' visibility='default' id='16cf7d69'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='write_queue_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='alloc_cb' type-id='80e0c237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_cb' type-id='4668be14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='connect_req' type-id='744c1806' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='shutdown_req' type-id='66c7ed84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='writes' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='writes_done' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='connection_cb' type-id='319f2908' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='delayed_error' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1888'>
        <var-decl name='accepted_fd' type-id='0979aeb4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='gy_fd_t' type-id='95e97e5e' id='0979aeb4'/>
    <typedef-decl name='uv_alloc_cb' type-id='ad3217d3' id='80e0c237'/>
    <typedef-decl name='uv_connect_cb' type-id='0f8525e2' id='db1ba2a6'/>
    <typedef-decl name='uv_connect_t' type-id='6bc6dd25' id='9317b715'/>
    <typedef-decl name='uv_connection_cb' type-id='4f45e326' id='319f2908'/>
    <typedef-decl name='uv_pipe_t' type-id='bfa454d5' id='7ec2c54f'/>
    <typedef-decl name='uv_read_cb' type-id='fa821f3f' id='4668be14'/>
    <typedef-decl name='uv_shutdown_cb' type-id='114db62c' id='ccf24a7a'/>
    <typedef-decl name='uv_shutdown_t' type-id='b454d567' id='05d364f9'/>
    <typedef-decl name='uv_stream_t' type-id='16cf7d69' id='b7e834b3'/>
    <qualified-type-def type-id='7ec2c54f' const='yes' id='3012ef1f'/>
    <pointer-type-def type-id='3012ef1f' size-in-bits='64' id='e2ce906f'/>
    <pointer-type-def type-id='9cfae73e' size-in-bits='64' id='c25a9a84'/>
    <pointer-type-def type-id='9317b715' size-in-bits='64' id='744c1806'/>
    <pointer-type-def type-id='7ec2c54f' size-in-bits='64' id='a59cf3c6'/>
    <pointer-type-def type-id='05d364f9' size-in-bits='64' id='66c7ed84'/>
    <pointer-type-def type-id='b7e834b3' size-in-bits='64' id='99c3cbfa'/>
    <pointer-type-def type-id='d26db398' size-in-bits='64' id='0f8525e2'/>
    <pointer-type-def type-id='7ce45987' size-in-bits='64' id='ad3217d3'/>
    <pointer-type-def type-id='9ebc8a48' size-in-bits='64' id='566ae312'/>
    <pointer-type-def type-id='3645940a' size-in-bits='64' id='114db62c'/>
    <pointer-type-def type-id='3e1d50bc' size-in-bits='64' id='4f45e326'/>
    <pointer-type-def type-id='24213ea3' size-in-bits='64' id='fa821f3f'/>
    <function-decl name='uv_pipe_init' mangled-name='uv_pipe_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_open' mangled-name='uv_pipe_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_open'>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='69638dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_bind2' mangled-name='uv_pipe_bind2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_bind2'>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_bind' mangled-name='uv_pipe_bind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_bind'>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_connect2' mangled-name='uv_pipe_connect2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_connect2'>
      <parameter type-id='744c1806'/>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='db1ba2a6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_connect' mangled-name='uv_pipe_connect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_connect'>
      <parameter type-id='744c1806'/>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='db1ba2a6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_pipe_getsockname' mangled-name='uv_pipe_getsockname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_getsockname'>
      <parameter type-id='e2ce906f'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_getpeername' mangled-name='uv_pipe_getpeername' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_getpeername'>
      <parameter type-id='e2ce906f'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_chmod' mangled-name='uv_pipe_chmod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_chmod'>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='d26db398'>
      <parameter type-id='744c1806'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7ce45987'>
      <parameter type-id='1a588d08'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='224a374b'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='9ebc8a48'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='c25a9a84'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3645940a'>
      <parameter type-id='66c7ed84'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3e1d50bc'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='24213ea3'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='79a0948f'/>
      <parameter type-id='6a14a51c'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='poll.c' language='LANG_C11'>
    <class-decl name='uv_poll_s' size-in-bits='1280' is-struct='yes' visibility='default' id='e7b7a498'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='poll_cb' type-id='3ccfdbff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_os_sock_t' type-id='95e97e5e' id='9337641c'/>
    <typedef-decl name='uv_poll_cb' type-id='c0ea148a' id='3ccfdbff'/>
    <typedef-decl name='uv_poll_t' type-id='e7b7a498' id='cfadd11e'/>
    <pointer-type-def type-id='cfadd11e' size-in-bits='64' id='5dd44d8d'/>
    <pointer-type-def type-id='cba8e968' size-in-bits='64' id='c0ea148a'/>
    <function-decl name='uv_poll_init_socket' mangled-name='uv_poll_init_socket' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_poll_init_socket'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='5dd44d8d'/>
      <parameter type-id='9337641c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_poll_init' mangled-name='uv_poll_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_poll_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='5dd44d8d'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_poll_start' mangled-name='uv_poll_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_poll_start'>
      <parameter type-id='5dd44d8d'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='3ccfdbff'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_poll_stop' mangled-name='uv_poll_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_poll_stop'>
      <parameter type-id='5dd44d8d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='cba8e968'>
      <parameter type-id='5dd44d8d'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='pool.c' language='LANG_C11'>
    <typedef-decl name='gyre_release_cb' type-id='e8e5e47d' id='ea32436d'/>
    <pointer-type-def type-id='96a3f9c1' size-in-bits='64' id='e8e5e47d'/>
    <function-decl name='uv_cancel' mangled-name='uv_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cancel'>
      <parameter type-id='f8f43b24'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_abandon' mangled-name='gyre_abandon' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_abandon'>
      <parameter type-id='f8f43b24'/>
      <parameter type-id='ea32436d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='96a3f9c1'>
      <parameter type-id='f8f43b24'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='post.c' language='LANG_C11'>
    <class-decl name='gyre_post_s' size-in-bits='384' is-struct='yes' visibility='default' id='48c530b9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cb' type-id='ae490014' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='note' type-id='6721d56a' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='gyre_post_cb' type-id='0b79e03b' id='ae490014'/>
    <typedef-decl name='gyre_post_t' type-id='48c530b9' id='2d687a67'/>
    <pointer-type-def type-id='2d687a67' size-in-bits='64' id='d9f8f2da'/>
    <pointer-type-def type-id='aaf7b08f' size-in-bits='64' id='0b79e03b'/>
    <function-decl name='gyre_post' mangled-name='gyre_post' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_post'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='d9f8f2da'/>
      <parameter type-id='ae490014'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='aaf7b08f'>
      <parameter type-id='d9f8f2da'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='process.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='fb7c6451' size-in-bits='256' id='64177143'>
      <subrange length='32' type-id='f0981eec' id='ae5bde82'/>
    </array-type-def>
    <enum-decl name='uv_stdio_flags' naming-typedef-id='7f9bb059' id='2dd5302d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_IGNORE' value='0'/>
      <enumerator name='UV_CREATE_PIPE' value='1'/>
      <enumerator name='UV_INHERIT_FD' value='2'/>
      <enumerator name='UV_INHERIT_STREAM' value='4'/>
      <enumerator name='UV_READABLE_PIPE' value='16'/>
      <enumerator name='UV_WRITABLE_PIPE' value='32'/>
      <enumerator name='UV_NONBLOCK_PIPE' value='64'/>
      <enumerator name='UV_OVERLAPPED_PIPE' value='64'/>
    </enum-decl>
    <class-decl name='termios' size-in-bits='480' is-struct='yes' visibility='default' id='ad55d2bc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='c_iflag' type-id='241ce6f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='c_oflag' type-id='241ce6f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='c_cflag' type-id='241ce6f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='c_lflag' type-id='241ce6f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='c_line' type-id='fb7c6451' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='c_cc' type-id='64177143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='c_ispeed' type-id='6a8e8a14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='c_ospeed' type-id='6a8e8a14' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_process_options_s' size-in-bits='512' is-struct='yes' visibility='default' id='77f5249b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='exit_cb' type-id='344cd440' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='file' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='args' type-id='9b23c9ad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='env' type-id='9b23c9ad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cwd' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='stdio_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='stdio' type-id='765964bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='uid' type-id='e1229751' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='gid' type-id='e2065ca3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_process_s' size-in-bits='1088' is-struct='yes' visibility='default' id='39b9936e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='exit_cb' type-id='344cd440' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='pid' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='reserved' type-id='24ae0315' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_stdio_container_s' size-in-bits='128' is-struct='yes' visibility='default' id='2481ea6a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='flags' type-id='7f9bb059' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='data' type-id='ac5ab599' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_tty_s' size-in-bits='2496' is-struct='yes' visibility='default' id='707548ec'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='write_queue_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='alloc_cb' type-id='80e0c237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_cb' type-id='4668be14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='connect_req' type-id='744c1806' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='shutdown_req' type-id='66c7ed84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='writes' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='writes_done' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='connection_cb' type-id='319f2908' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='delayed_error' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1888'>
        <var-decl name='accepted_fd' type-id='0979aeb4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='original' type-id='76bfab07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2464'>
        <var-decl name='mode' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__pid_t' type-id='95e97e5e' id='3629bad8'/>
    <typedef-decl name='cc_t' type-id='002ac4a6' id='fb7c6451'/>
    <typedef-decl name='gy_tty_settings_t' type-id='ad55d2bc' id='76bfab07'/>
    <typedef-decl name='pid_t' type-id='3629bad8' id='587f89d2'/>
    <typedef-decl name='speed_t' type-id='f0981eeb' id='6a8e8a14'/>
    <typedef-decl name='tcflag_t' type-id='f0981eeb' id='241ce6f8'/>
    <typedef-decl name='uv_exit_cb' type-id='ad7097a4' id='344cd440'/>
    <typedef-decl name='uv_pid_t' type-id='587f89d2' id='e0e7b1ee'/>
    <typedef-decl name='uv_process_options_t' type-id='77f5249b' id='ee01948b'/>
    <typedef-decl name='uv_process_t' type-id='39b9936e' id='8e6a3c1e'/>
    <typedef-decl name='uv_stdio_container_t' type-id='2481ea6a' id='e2173fe6'/>
    <typedef-decl name='uv_stdio_flags' type-id='2dd5302d' id='7f9bb059'/>
    <typedef-decl name='uv_tty_t' type-id='707548ec' id='abba5d38'/>
    <union-decl name='__anonymous_union__' size-in-bits='64' is-anonymous='yes' visibility='default' id='ac5ab599'>
      <data-member access='public'>
        <var-decl name='stream' type-id='99c3cbfa' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='fd' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </union-decl>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='128' id='24ae0315'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <pointer-type-def type-id='26a90f95' size-in-bits='64' id='9b23c9ad'/>
    <qualified-type-def type-id='ee01948b' const='yes' id='1d5f697b'/>
    <pointer-type-def type-id='1d5f697b' size-in-bits='64' id='8e32ca83'/>
    <qualified-type-def type-id='8e6a3c1e' const='yes' id='46ee820e'/>
    <pointer-type-def type-id='46ee820e' size-in-bits='64' id='cd76deac'/>
    <pointer-type-def type-id='8e6a3c1e' size-in-bits='64' id='1101acdf'/>
    <pointer-type-def type-id='e2173fe6' size-in-bits='64' id='765964bb'/>
    <pointer-type-def type-id='abba5d38' size-in-bits='64' id='ff046091'/>
    <pointer-type-def type-id='74de044a' size-in-bits='64' id='ad7097a4'/>
    <function-decl name='uv_spawn' mangled-name='uv_spawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_spawn'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='1101acdf'/>
      <parameter type-id='8e32ca83'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_spawn_pty' mangled-name='gyre_spawn_pty' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_spawn_pty'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='1101acdf'/>
      <parameter type-id='8e32ca83'/>
      <parameter type-id='ff046091'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_process_kill' mangled-name='uv_process_kill' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_process_kill'>
      <parameter type-id='1101acdf'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_process_get_pid' mangled-name='uv_process_get_pid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_process_get_pid'>
      <parameter type-id='cd76deac'/>
      <return type-id='e0e7b1ee'/>
    </function-decl>
    <function-type size-in-bits='64' id='74de044a'>
      <parameter type-id='1101acdf'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='random.c' language='LANG_C11'>
    <class-decl name='uv_random_s' size-in-bits='1152' is-struct='yes' visibility='default' id='aa19d14a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='status' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='buf' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='buflen' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='cb' type-id='2b8e36d1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reserved' type-id='e4a26562' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_random_cb' type-id='e592afe3' id='2b8e36d1'/>
    <typedef-decl name='uv_random_t' type-id='aa19d14a' id='c3069d4c'/>
    <pointer-type-def type-id='c3069d4c' size-in-bits='64' id='e63b584b'/>
    <pointer-type-def type-id='8c577ac7' size-in-bits='64' id='e592afe3'/>
    <function-decl name='uv_random' mangled-name='uv_random' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_random'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='e63b584b'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='2b8e36d1'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='8c577ac7'>
      <parameter type-id='e63b584b'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='run.c' language='LANG_C11'>
    <enum-decl name='uv_run_mode' naming-typedef-id='19f46efd' id='11d1e349'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_RUN_DEFAULT' value='0'/>
      <enumerator name='UV_RUN_ONCE' value='1'/>
      <enumerator name='UV_RUN_NOWAIT' value='2'/>
    </enum-decl>
    <typedef-decl name='uv_run_mode' type-id='11d1e349' id='19f46efd'/>
    <function-decl name='uv_run' mangled-name='uv_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_run'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='19f46efd'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_stop' mangled-name='uv_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_stop'>
      <parameter type-id='fd6909d4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_loop_alive' mangled-name='uv_loop_alive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loop_alive'>
      <parameter type-id='900806e5'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_backend_fd' mangled-name='uv_backend_fd' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_backend_fd'>
      <parameter type-id='900806e5'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_backend_timeout' mangled-name='uv_backend_timeout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_backend_timeout'>
      <parameter type-id='900806e5'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='signal.c' language='LANG_C11'>
    <class-decl name='uv_signal_s' size-in-bits='1216' is-struct='yes' visibility='default' id='f50f5bb1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='signal_cb' type-id='b73b5344' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='signum' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='caught' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='note' type-id='6721d56a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='older' type-id='ddfcfda2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='newer' type-id='ddfcfda2' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_signal_cb' type-id='2084e4d2' id='b73b5344'/>
    <typedef-decl name='uv_signal_t' type-id='f50f5bb1' id='777965d7'/>
    <pointer-type-def type-id='777965d7' size-in-bits='64' id='ddfcfda2'/>
    <pointer-type-def type-id='1ad87810' size-in-bits='64' id='2084e4d2'/>
    <function-decl name='uv_signal_start' mangled-name='uv_signal_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_signal_start'>
      <parameter type-id='ddfcfda2'/>
      <parameter type-id='b73b5344'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_signal_start_oneshot' mangled-name='uv_signal_start_oneshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_signal_start_oneshot'>
      <parameter type-id='ddfcfda2'/>
      <parameter type-id='b73b5344'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_signal_stop' mangled-name='uv_signal_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_signal_stop'>
      <parameter type-id='ddfcfda2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_signal_init' mangled-name='uv_signal_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_signal_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='ddfcfda2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='1ad87810'>
      <parameter type-id='ddfcfda2'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='stream.c' language='LANG_C11'>
    <qualified-type-def type-id='b7e834b3' const='yes' id='cd2c87a3'/>
    <pointer-type-def type-id='cd2c87a3' size-in-bits='64' id='86195cab'/>
    <function-decl name='uv_is_readable' mangled-name='uv_is_readable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_is_readable'>
      <parameter type-id='86195cab'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_is_writable' mangled-name='uv_is_writable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_is_writable'>
      <parameter type-id='86195cab'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_stream_set_blocking' mangled-name='uv_stream_set_blocking' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_stream_set_blocking'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stream_accept.c' language='LANG_C11'>
    <function-decl name='uv_listen' mangled-name='uv_listen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_listen'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='319f2908'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_pending_count' mangled-name='uv_pipe_pending_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_pending_count'>
      <parameter type-id='a59cf3c6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_pipe_pending_type' mangled-name='uv_pipe_pending_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_pending_type'>
      <parameter type-id='a59cf3c6'/>
      <return type-id='86fb571b'/>
    </function-decl>
    <function-decl name='uv_accept' mangled-name='uv_accept' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_accept'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='99c3cbfa'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stream_move.c' language='LANG_C11'>
    <function-decl name='gyre_stream_move' mangled-name='gyre_stream_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_stream_move'>
      <parameter type-id='744c1806'/>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='db1ba2a6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stream_read.c' language='LANG_C11'>
    <function-decl name='uv_read_start' mangled-name='uv_read_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_read_start'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='80e0c237'/>
      <parameter type-id='4668be14'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_read_stop' mangled-name='uv_read_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_read_stop'>
      <parameter type-id='99c3cbfa'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stream_write.c' language='LANG_C11'>
    <class-decl name='gy_bufs' size-in-bits='640' is-struct='yes' visibility='default' id='92acc804'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='all' type-id='224a374b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='first' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='few' type-id='05e2e1cb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_write_s' size-in-bits='1536' is-struct='yes' visibility='default' id='71b0319c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='cb' type-id='9abc8f29' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='send_handle' type-id='99c3cbfa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='handle' type-id='99c3cbfa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='unsent' type-id='92acc804' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='sent' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_write_cb' type-id='e0e7c3af' id='9abc8f29'/>
    <typedef-decl name='uv_write_t' type-id='71b0319c' id='912dac74'/>
    <qualified-type-def type-id='912dac74' const='yes' id='3a2bb644'/>
    <pointer-type-def type-id='3a2bb644' size-in-bits='64' id='00d02f2a'/>
    <pointer-type-def type-id='912dac74' size-in-bits='64' id='2694bd21'/>
    <pointer-type-def type-id='cea7666b' size-in-bits='64' id='e0e7c3af'/>
    <function-decl name='uv_write2' mangled-name='uv_write2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_write2'>
      <parameter type-id='2694bd21'/>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='9abc8f29'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_write' mangled-name='uv_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_write'>
      <parameter type-id='2694bd21'/>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='9abc8f29'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_try_write2' mangled-name='uv_try_write2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_try_write2'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='99c3cbfa'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_try_write' mangled-name='uv_try_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_try_write'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_write_cancel' mangled-name='gyre_write_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_write_cancel'>
      <parameter type-id='2694bd21'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_write_sent' mangled-name='gyre_write_sent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_write_sent'>
      <parameter type-id='00d02f2a'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_shutdown' mangled-name='uv_shutdown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_shutdown'>
      <parameter type-id='66c7ed84'/>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='ccf24a7a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_stream_get_write_queue_size' mangled-name='uv_stream_get_write_queue_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_stream_get_write_queue_size'>
      <parameter type-id='86195cab'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='gyre_stream_gather_writes' mangled-name='gyre_stream_gather_writes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_stream_gather_writes'>
      <parameter type-id='99c3cbfa'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='cea7666b'>
      <parameter type-id='2694bd21'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='system.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <class-decl name='uv_cpu_info_s' size-in-bits='448' is-struct='yes' visibility='default' id='152df44a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='model' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cpu_times' type-id='7c316364' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_cpu_times_s' size-in-bits='320' is-struct='yes' visibility='default' id='7c316364'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='user' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nice' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='sys' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='idle' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='irq' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_env_item_s' size-in-bits='128' is-struct='yes' visibility='default' id='637849da'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='26a90f95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_rusage_t' size-in-bits='1152' is-struct='yes' naming-typedef-id='7ce61092' visibility='default' id='2ef8730d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ru_utime' type-id='6b8c89db' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ru_stime' type-id='6b8c89db' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ru_maxrss' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ru_ixrss' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ru_idrss' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ru_isrss' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='ru_minflt' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='ru_majflt' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='ru_nswap' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='ru_inblock' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='ru_oublock' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='ru_msgsnd' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='ru_msgrcv' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='ru_nsignals' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='ru_nvcsw' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='ru_nivcsw' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_timeval_t' size-in-bits='128' is-struct='yes' naming-typedef-id='6b8c89db' visibility='default' id='00f339ee'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tv_sec' type-id='95e97e5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tv_usec' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_utsname_s' size-in-bits='8192' is-struct='yes' visibility='default' id='cd5ab6a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sysname' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='release' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4096'>
        <var-decl name='version' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6144'>
        <var-decl name='machine' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_cpu_info_t' type-id='152df44a' id='1fc07740'/>
    <typedef-decl name='uv_env_item_t' type-id='637849da' id='acaf54c4'/>
    <typedef-decl name='uv_rusage_t' type-id='2ef8730d' id='7ce61092'/>
    <typedef-decl name='uv_timeval_t' type-id='00f339ee' id='6b8c89db'/>
    <typedef-decl name='uv_utsname_t' type-id='cd5ab6a6' id='6ee5fcd6'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='1fc07740' size-in-bits='64' id='302fc61b'/>
    <pointer-type-def type-id='302fc61b' size-in-bits='64' id='0c34ff23'/>
    <pointer-type-def type-id='acaf54c4' size-in-bits='64' id='e7e19a8b'/>
    <pointer-type-def type-id='e7e19a8b' size-in-bits='64' id='a9266b73'/>
    <pointer-type-def type-id='67a133e8' size-in-bits='64' id='e4c47a66'/>
    <pointer-type-def type-id='7ce61092' size-in-bits='64' id='674ad10d'/>
    <pointer-type-def type-id='6ee5fcd6' size-in-bits='64' id='9aaeabc7'/>
    <function-decl name='uv_os_getenv' mangled-name='uv_os_getenv' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_getenv'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_setenv' mangled-name='uv_os_setenv' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_setenv'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_unsetenv' mangled-name='uv_os_unsetenv' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_unsetenv'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_environ' mangled-name='uv_os_environ' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_environ'>
      <parameter type-id='a9266b73'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_cwd' mangled-name='uv_cwd' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cwd'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_chdir' mangled-name='uv_chdir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_chdir'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_exepath' mangled-name='uv_exepath' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_exepath'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_getrusage' mangled-name='uv_getrusage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_getrusage'>
      <parameter type-id='674ad10d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_getrusage_thread' mangled-name='uv_getrusage_thread' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_getrusage_thread'>
      <parameter type-id='674ad10d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_resident_set_memory' mangled-name='uv_resident_set_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_resident_set_memory'>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_get_process_title' mangled-name='uv_get_process_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_process_title'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_set_process_title' mangled-name='uv_set_process_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_set_process_title'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_getpriority' mangled-name='uv_os_getpriority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_getpriority'>
      <parameter type-id='e0e7b1ee'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_setpriority' mangled-name='uv_os_setpriority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_setpriority'>
      <parameter type-id='e0e7b1ee'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_uname' mangled-name='uv_os_uname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_uname'>
      <parameter type-id='9aaeabc7'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_uptime' mangled-name='uv_uptime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_uptime'>
      <parameter type-id='7408d286'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_cpu_info' mangled-name='uv_cpu_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cpu_info'>
      <parameter type-id='0c34ff23'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_interface_addresses' mangled-name='uv_interface_addresses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_interface_addresses'>
      <parameter type-id='e4c47a66'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_if_indextoname' mangled-name='uv_if_indextoname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_if_indextoname'>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tasks.c' language='LANG_C11'>
    <enum-decl name='gyre_drain_policy' naming-typedef-id='38462caf' id='d1dd35eb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='GYRE_DRAIN_EVERY_CALLBACK' value='0'/>
      <enumerator name='GYRE_DRAIN_BY_PHASE' value='1'/>
    </enum-decl>
    <array-type-def dimensions='1' type-id='8fb1bd54' size-in-bits='128' id='2ce9e960'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <class-decl name='gy_timeout_list' size-in-bits='576' is-struct='yes' visibility='default' id='d8b3f44e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='members' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='due_ns' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='serial' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='branches' type-id='2ce9e960' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='child' type-id='8fb1bd54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='sibling' type-id='8fb1bd54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='before' type-id='8fb1bd54' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='gyre_task_options_t' size-in-bits='256' is-struct='yes' naming-typedef-id='33af145d' visibility='default' id='be3aa682'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='drain' type-id='38462caf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_tick_depth' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='on_starvation' type-id='131b5b59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='run_engine_jobs' type-id='42faeb7a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='gyre_task_s' size-in-bits='1024' is-struct='yes' visibility='default' id='5edde1c6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cb' type-id='61498b39' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='deadline_ns' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='delay_ms' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='kind' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='424'>
        <var-decl name='origin' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='432'>
        <var-decl name='flags' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='list' type-id='d8b3f44e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='gyre_drain_policy' type-id='d1dd35eb' id='38462caf'/>
    <typedef-decl name='gyre_task_cb' type-id='c180b682' id='61498b39'/>
    <typedef-decl name='gyre_task_options_t' type-id='be3aa682' id='33af145d'/>
    <typedef-decl name='gyre_task_t' type-id='5edde1c6' id='053e5844'/>
    <qualified-type-def type-id='33af145d' const='yes' id='7ee98d6d'/>
    <pointer-type-def type-id='7ee98d6d' size-in-bits='64' id='10a966c5'/>
    <qualified-type-def type-id='053e5844' const='yes' id='69f7cc54'/>
    <pointer-type-def type-id='69f7cc54' size-in-bits='64' id='4f16ea5a'/>
    <pointer-type-def type-id='d8b3f44e' size-in-bits='64' id='8fb1bd54'/>
    <pointer-type-def type-id='053e5844' size-in-bits='64' id='3e8a7a37'/>
    <pointer-type-def type-id='9bd96630' size-in-bits='64' id='42faeb7a'/>
    <pointer-type-def type-id='a9655d80' size-in-bits='64' id='c180b682'/>
    <pointer-type-def type-id='5b6ad5d5' size-in-bits='64' id='131b5b59'/>
    <function-decl name='gyre_tasks_configure' mangled-name='gyre_tasks_configure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_tasks_configure'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='10a966c5'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_task_init' mangled-name='gyre_task_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='3e8a7a37'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_task_clear' mangled-name='gyre_task_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_clear'>
      <parameter type-id='3e8a7a37'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_tasks_clear_all' mangled-name='gyre_tasks_clear_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_tasks_clear_all'>
      <parameter type-id='fd6909d4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_next_tick' mangled-name='gyre_next_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_next_tick'>
      <parameter type-id='3e8a7a37'/>
      <parameter type-id='61498b39'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_queue_microtask' mangled-name='gyre_queue_microtask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_queue_microtask'>
      <parameter type-id='3e8a7a37'/>
      <parameter type-id='61498b39'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_set_immediate' mangled-name='gyre_set_immediate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_set_immediate'>
      <parameter type-id='3e8a7a37'/>
      <parameter type-id='61498b39'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_set_timeout' mangled-name='gyre_set_timeout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_set_timeout'>
      <parameter type-id='3e8a7a37'/>
      <parameter type-id='61498b39'/>
      <parameter type-id='9da381c4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_set_interval' mangled-name='gyre_set_interval' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_set_interval'>
      <parameter type-id='3e8a7a37'/>
      <parameter type-id='61498b39'/>
      <parameter type-id='9da381c4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_task_refresh' mangled-name='gyre_task_refresh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_refresh'>
      <parameter type-id='3e8a7a37'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_task_is_pending' mangled-name='gyre_task_is_pending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_is_pending'>
      <parameter type-id='4f16ea5a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_task_ref' mangled-name='gyre_task_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_ref'>
      <parameter type-id='3e8a7a37'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_task_unref' mangled-name='gyre_task_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_unref'>
      <parameter type-id='3e8a7a37'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='gyre_task_has_ref' mangled-name='gyre_task_has_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_task_has_ref'>
      <parameter type-id='4f16ea5a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='9bd96630'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='a9655d80'>
      <parameter type-id='3e8a7a37'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='5b6ad5d5'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='tasks_run.c' language='LANG_C11'>
    <function-decl name='gyre_tasks_drain' mangled-name='gyre_tasks_drain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_tasks_drain'>
      <parameter type-id='fd6909d4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tcp.c' language='LANG_C11'>
    <class-decl name='uv_tcp_s' size-in-bits='1984' is-struct='yes' visibility='default' id='b8d0ca6c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='write_queue_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='alloc_cb' type-id='80e0c237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_cb' type-id='4668be14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='connect_req' type-id='744c1806' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='shutdown_req' type-id='66c7ed84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='writes' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='writes_done' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='connection_cb' type-id='319f2908' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='delayed_error' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1888'>
        <var-decl name='accepted_fd' type-id='0979aeb4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_tcp_t' type-id='b8d0ca6c' id='114218ec'/>
    <qualified-type-def type-id='114218ec' const='yes' id='5aad441c'/>
    <pointer-type-def type-id='5aad441c' size-in-bits='64' id='f4c26102'/>
    <pointer-type-def type-id='114218ec' size-in-bits='64' id='8c114221'/>
    <function-decl name='uv_tcp_init_ex' mangled-name='uv_tcp_init_ex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_init_ex'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='8c114221'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_init' mangled-name='uv_tcp_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='8c114221'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_open' mangled-name='uv_tcp_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_open'>
      <parameter type-id='8c114221'/>
      <parameter type-id='9337641c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_bind' mangled-name='uv_tcp_bind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_bind'>
      <parameter type-id='8c114221'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_connect' mangled-name='uv_tcp_connect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_connect'>
      <parameter type-id='744c1806'/>
      <parameter type-id='8c114221'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='db1ba2a6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_close_reset' mangled-name='uv_tcp_close_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_close_reset'>
      <parameter type-id='8c114221'/>
      <parameter type-id='0d0866f4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_nodelay' mangled-name='uv_tcp_nodelay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_nodelay'>
      <parameter type-id='8c114221'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_keepalive_ex' mangled-name='uv_tcp_keepalive_ex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_keepalive_ex'>
      <parameter type-id='8c114221'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_keepalive' mangled-name='uv_tcp_keepalive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_keepalive'>
      <parameter type-id='8c114221'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_simultaneous_accepts' mangled-name='uv_tcp_simultaneous_accepts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_simultaneous_accepts'>
      <parameter type-id='8c114221'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_getsockname' mangled-name='uv_tcp_getsockname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_getsockname'>
      <parameter type-id='f4c26102'/>
      <parameter type-id='5c0abad8'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tcp_getpeername' mangled-name='uv_tcp_getpeername' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tcp_getpeername'>
      <parameter type-id='f4c26102'/>
      <parameter type-id='5c0abad8'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C11'>
    <qualified-type-def type-id='149c6638' const='yes' id='b01a5ac8'/>
    <pointer-type-def type-id='b01a5ac8' size-in-bits='64' id='1b7d11c6'/>
    <pointer-type-def type-id='149c6638' size-in-bits='64' id='8a121f49'/>
    <function-decl name='uv_wtf8_length_as_utf16' mangled-name='uv_wtf8_length_as_utf16' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_wtf8_length_as_utf16'>
      <parameter type-id='80f4b756'/>
      <return type-id='79a0948f'/>
    </function-decl>
    <function-decl name='uv_wtf8_to_utf16' mangled-name='uv_wtf8_to_utf16' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_wtf8_to_utf16'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8a121f49'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_utf16_length_as_wtf8' mangled-name='uv_utf16_length_as_wtf8' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_utf16_length_as_wtf8'>
      <parameter type-id='1b7d11c6'/>
      <parameter type-id='79a0948f'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_utf16_to_wtf8' mangled-name='uv_utf16_to_wtf8' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_utf16_to_wtf8'>
      <parameter type-id='1b7d11c6'/>
      <parameter type-id='79a0948f'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='thread.c' language='LANG_C11'>
    <class-decl name='uv_thread_options_s' size-in-bits='128' is-struct='yes' visibility='default' id='3ebf9810'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stack_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='pthread_t' type-id='f0981eec' id='4051f5e7'/>
    <typedef-decl name='uv_thread_cb' type-id='b7f9d8e6' id='b18cc610'/>
    <typedef-decl name='uv_thread_options_t' type-id='3ebf9810' id='12d4f00e'/>
    <typedef-decl name='uv_thread_t' type-id='4051f5e7' id='f1983d23'/>
    <qualified-type-def type-id='12d4f00e' const='yes' id='2dbab61e'/>
    <pointer-type-def type-id='2dbab61e' size-in-bits='64' id='30ecd3dc'/>
    <pointer-type-def type-id='f1983d23' size-in-bits='64' id='2e2ee88a'/>
    <function-decl name='uv_thread_create_ex' mangled-name='uv_thread_create_ex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_create_ex'>
      <parameter type-id='2e2ee88a'/>
      <parameter type-id='30ecd3dc'/>
      <parameter type-id='b18cc610'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_create' mangled-name='uv_thread_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_create'>
      <parameter type-id='2e2ee88a'/>
      <parameter type-id='b18cc610'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_setname' mangled-name='uv_thread_setname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_setname'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_getname' mangled-name='uv_thread_getname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_getname'>
      <parameter type-id='2e2ee88a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_getpriority' mangled-name='uv_thread_getpriority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_getpriority'>
      <parameter type-id='f1983d23'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_setpriority' mangled-name='uv_thread_setpriority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_setpriority'>
      <parameter type-id='f1983d23'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_getaffinity' mangled-name='uv_thread_getaffinity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_getaffinity'>
      <parameter type-id='2e2ee88a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_setaffinity' mangled-name='uv_thread_setaffinity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_setaffinity'>
      <parameter type-id='2e2ee88a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='timer.c' language='LANG_C11'>
    <class-decl name='uv_timer_s' size-in-bits='1216' is-struct='yes' visibility='default' id='48418fa6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='timer_cb' type-id='26fb78f3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='fraction_ns' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='postponed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='timeout' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='repeat' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='order' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_timer_cb' type-id='b04ffe6e' id='26fb78f3'/>
    <typedef-decl name='uv_timer_t' type-id='48418fa6' id='5e76b5f2'/>
    <qualified-type-def type-id='5e76b5f2' const='yes' id='21f5d9e2'/>
    <pointer-type-def type-id='21f5d9e2' size-in-bits='64' id='3e05d5d8'/>
    <pointer-type-def type-id='5e76b5f2' size-in-bits='64' id='2044ef47'/>
    <pointer-type-def type-id='df514c3c' size-in-bits='64' id='b04ffe6e'/>
    <function-decl name='uv_timer_init' mangled-name='uv_timer_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='2044ef47'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_timer_start' mangled-name='uv_timer_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_start'>
      <parameter type-id='2044ef47'/>
      <parameter type-id='26fb78f3'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_timer_start_ns' mangled-name='gyre_timer_start_ns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_timer_start_ns'>
      <parameter type-id='2044ef47'/>
      <parameter type-id='26fb78f3'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_timer_stop' mangled-name='uv_timer_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_stop'>
      <parameter type-id='2044ef47'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_timer_again' mangled-name='uv_timer_again' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_again'>
      <parameter type-id='2044ef47'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_timer_set_repeat' mangled-name='uv_timer_set_repeat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_set_repeat'>
      <parameter type-id='2044ef47'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_timer_get_repeat' mangled-name='uv_timer_get_repeat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_get_repeat'>
      <parameter type-id='3e05d5d8'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_timer_get_due_in' mangled-name='uv_timer_get_due_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_timer_get_due_in'>
      <parameter type-id='3e05d5d8'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-type size-in-bits='64' id='df514c3c'>
      <parameter type-id='2044ef47'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='tty.c' language='LANG_C11'>
    <enum-decl name='uv_tty_mode_t' naming-typedef-id='9354137c' id='3f1338d8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_TTY_MODE_NORMAL' value='0'/>
      <enumerator name='UV_TTY_MODE_RAW' value='1'/>
      <enumerator name='UV_TTY_MODE_IO' value='2'/>
      <enumerator name='UV_TTY_MODE_RAW_VT' value='3'/>
    </enum-decl>
    <typedef-decl name='uv_tty_mode_t' type-id='3f1338d8' id='9354137c'/>
    <function-decl name='uv_tty_reset_mode' mangled-name='uv_tty_reset_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_reset_mode'>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tty_set_mode' mangled-name='uv_tty_set_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_set_mode'>
      <parameter type-id='ff046091'/>
      <parameter type-id='9354137c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tty_init' mangled-name='uv_tty_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='ff046091'/>
      <parameter type-id='69638dce'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_tty_get_winsize' mangled-name='uv_tty_get_winsize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_get_winsize'>
      <parameter type-id='ff046091'/>
      <parameter type-id='7292109c'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_tty_set_winsize' mangled-name='gyre_tty_set_winsize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_tty_set_winsize'>
      <parameter type-id='ff046091'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='udp.c' language='LANG_C11'>
    <class-decl name='uv_udp_s' size-in-bits='1728' is-struct='yes' visibility='default' id='27cd3524'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='86fb571b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close_cb' type-id='0d0866f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='handle_queue' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='next_closing' type-id='1a588d08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='words' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='origin' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='send_queue_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='send_queue_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='alloc_cb' type-id='80e0c237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='recv_cb' type-id='7509561c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='io_watcher' type-id='9cfae73e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='sends' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='sends_done' type-id='ec931ae6' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_udp_recv_cb' type-id='be83ef64' id='7509561c'/>
    <typedef-decl name='uv_udp_t' type-id='27cd3524' id='69625a68'/>
    <qualified-type-def type-id='69625a68' const='yes' id='9a773998'/>
    <pointer-type-def type-id='9a773998' size-in-bits='64' id='dbafd336'/>
    <pointer-type-def type-id='69625a68' size-in-bits='64' id='cea96719'/>
    <pointer-type-def type-id='4cfdb4f2' size-in-bits='64' id='be83ef64'/>
    <function-decl name='uv_udp_init_ex' mangled-name='uv_udp_init_ex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_init_ex'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='cea96719'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_init' mangled-name='uv_udp_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_init'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='cea96719'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_open_ex' mangled-name='uv_udp_open_ex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_open_ex'>
      <parameter type-id='cea96719'/>
      <parameter type-id='9337641c'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_open' mangled-name='uv_udp_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_open'>
      <parameter type-id='cea96719'/>
      <parameter type-id='9337641c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_bind' mangled-name='uv_udp_bind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_bind'>
      <parameter type-id='cea96719'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_connect' mangled-name='uv_udp_connect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_connect'>
      <parameter type-id='cea96719'/>
      <parameter type-id='baac96cf'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_getsockname' mangled-name='uv_udp_getsockname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_getsockname'>
      <parameter type-id='dbafd336'/>
      <parameter type-id='5c0abad8'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_getpeername' mangled-name='uv_udp_getpeername' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_getpeername'>
      <parameter type-id='dbafd336'/>
      <parameter type-id='5c0abad8'/>
      <parameter type-id='7292109c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='4cfdb4f2'>
      <parameter type-id='cea96719'/>
      <parameter type-id='79a0948f'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='udp_options.c' language='LANG_C11'>
    <enum-decl name='uv_membership' naming-typedef-id='00c19450' id='ae6b46d4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_LEAVE_GROUP' value='0'/>
      <enumerator name='UV_JOIN_GROUP' value='1'/>
    </enum-decl>
    <typedef-decl name='uv_membership' type-id='ae6b46d4' id='00c19450'/>
    <function-decl name='uv_udp_set_membership' mangled-name='uv_udp_set_membership' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_membership'>
      <parameter type-id='cea96719'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='00c19450'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_source_membership' mangled-name='uv_udp_set_source_membership' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_source_membership'>
      <parameter type-id='cea96719'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='00c19450'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_multicast_interface' mangled-name='uv_udp_set_multicast_interface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_multicast_interface'>
      <parameter type-id='cea96719'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_multicast_loop' mangled-name='uv_udp_set_multicast_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_multicast_loop'>
      <parameter type-id='cea96719'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_multicast_ttl' mangled-name='uv_udp_set_multicast_ttl' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_multicast_ttl'>
      <parameter type-id='cea96719'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_broadcast' mangled-name='uv_udp_set_broadcast' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_broadcast'>
      <parameter type-id='cea96719'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_set_ttl' mangled-name='uv_udp_set_ttl' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_set_ttl'>
      <parameter type-id='cea96719'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='udp_receive.c' language='LANG_C11'>
    <class-decl name='gyre_udp_info_s' size-in-bits='320' is-struct='yes' visibility='default' id='b1f529fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='local' type-id='ac5ab59a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='interface_index' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='segment_size' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='tos' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='gyre_udp_info_t' type-id='b1f529fb' id='dfd1f0d9'/>
    <union-decl name='__anonymous_union__' size-in-bits='224' is-anonymous='yes' visibility='default' id='ac5ab59a'>
      <data-member access='public'>
        <var-decl name='any' type-id='5221b18a' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='v4' type-id='ce2f4af4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='v6' type-id='5672af66' visibility='default'/>
      </data-member>
    </union-decl>
    <qualified-type-def type-id='dfd1f0d9' const='yes' id='a3bd9109'/>
    <pointer-type-def type-id='a3bd9109' size-in-bits='64' id='e66b7a19'/>
    <function-decl name='uv_udp_recv_start' mangled-name='uv_udp_recv_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_recv_start'>
      <parameter type-id='cea96719'/>
      <parameter type-id='80e0c237'/>
      <parameter type-id='7509561c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_recv_stop' mangled-name='uv_udp_recv_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_recv_stop'>
      <parameter type-id='cea96719'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_using_recvmmsg' mangled-name='uv_udp_using_recvmmsg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_using_recvmmsg'>
      <parameter type-id='dbafd336'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_udp_recv_details' mangled-name='gyre_udp_recv_details' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_udp_recv_details'>
      <parameter type-id='cea96719'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_udp_recv_info' mangled-name='gyre_udp_recv_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_udp_recv_info'>
      <parameter type-id='dbafd336'/>
      <return type-id='e66b7a19'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='udp_send.c' language='LANG_C11'>
    <class-decl name='uv_udp_send_s' size-in-bits='2560' is-struct='yes' visibility='default' id='b1c83913'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='handle' type-id='cea96719' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='cb' type-id='d24832ba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='link' type-id='ec931ae6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='info' type-id='0c6df482' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='payload' type-id='92acc804' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='to' type-id='06b72fe4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_udp_send_cb' type-id='e34471e4' id='d24832ba'/>
    <typedef-decl name='uv_udp_send_t' type-id='b1c83913' id='d9880439'/>
    <qualified-type-def type-id='b1f529fb' const='yes' id='a4bd929c'/>
    <pointer-type-def type-id='a4bd929c' size-in-bits='64' id='0c6df482'/>
    <pointer-type-def type-id='5c0abad8' size-in-bits='64' id='d6e44af6'/>
    <pointer-type-def type-id='f0981eeb' size-in-bits='64' id='807869d3'/>
    <pointer-type-def type-id='224a374b' size-in-bits='64' id='5bd52db3'/>
    <pointer-type-def type-id='d9880439' size-in-bits='64' id='7ce846b0'/>
    <pointer-type-def type-id='aaae9d12' size-in-bits='64' id='e34471e4'/>
    <function-decl name='gyre_udp_send' mangled-name='gyre_udp_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_udp_send'>
      <parameter type-id='7ce846b0'/>
      <parameter type-id='cea96719'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='e66b7a19'/>
      <parameter type-id='d24832ba'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_send' mangled-name='uv_udp_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_send'>
      <parameter type-id='7ce846b0'/>
      <parameter type-id='cea96719'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='d24832ba'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_udp_try_send' mangled-name='gyre_udp_try_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_udp_try_send'>
      <parameter type-id='cea96719'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='baac96cf'/>
      <parameter type-id='e66b7a19'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_try_send' mangled-name='uv_udp_try_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_try_send'>
      <parameter type-id='cea96719'/>
      <parameter type-id='6a14a51c'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='baac96cf'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_try_send2' mangled-name='uv_udp_try_send2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_try_send2'>
      <parameter type-id='cea96719'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='5bd52db3'/>
      <parameter type-id='807869d3'/>
      <parameter type-id='d6e44af6'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_udp_get_send_queue_size' mangled-name='uv_udp_get_send_queue_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_get_send_queue_size'>
      <parameter type-id='dbafd336'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='uv_udp_get_send_queue_count' mangled-name='uv_udp_get_send_queue_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_udp_get_send_queue_count'>
      <parameter type-id='dbafd336'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-type size-in-bits='64' id='aaae9d12'>
      <parameter type-id='7ce846b0'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='user.c' language='LANG_C11'>
    <class-decl name='uv_group_s' size-in-bits='192' is-struct='yes' visibility='default' id='5192ce98'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='groupname' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gid' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='members' type-id='9b23c9ad' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uv_passwd_s' size-in-bits='320' is-struct='yes' visibility='default' id='ad51443b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='username' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='uid' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='gid' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shell' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='homedir' type-id='26a90f95' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_group_t' type-id='5192ce98' id='eddb4468'/>
    <typedef-decl name='uv_passwd_t' type-id='ad51443b' id='76fda909'/>
    <pointer-type-def type-id='eddb4468' size-in-bits='64' id='4c1c92fd'/>
    <pointer-type-def type-id='76fda909' size-in-bits='64' id='ad4e8f58'/>
    <function-decl name='uv_os_free_passwd' mangled-name='uv_os_free_passwd' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_free_passwd'>
      <parameter type-id='ad4e8f58'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_os_free_group' mangled-name='uv_os_free_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_free_group'>
      <parameter type-id='4c1c92fd'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='work.c' language='LANG_C11'>
    <class-decl name='uv_work_s' size-in-bits='1024' is-struct='yes' visibility='default' id='84b37874'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='32f6c275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='job' type-id='2f5fdb81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='loop' type-id='fd6909d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='work_cb' type-id='c2ae472f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='after_work_cb' type-id='dfc4201a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reserved' type-id='209ef23f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='uv_after_work_cb' type-id='63bb56db' id='dfc4201a'/>
    <typedef-decl name='uv_work_cb' type-id='a2d993dc' id='c2ae472f'/>
    <typedef-decl name='uv_work_t' type-id='84b37874' id='5311a98e'/>
    <pointer-type-def type-id='5311a98e' size-in-bits='64' id='94eb8a39'/>
    <pointer-type-def type-id='604d20aa' size-in-bits='64' id='a2d993dc'/>
    <pointer-type-def type-id='05f33c9f' size-in-bits='64' id='63bb56db'/>
    <function-decl name='uv_queue_work' mangled-name='uv_queue_work' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_queue_work'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='94eb8a39'/>
      <parameter type-id='c2ae472f'/>
      <parameter type-id='dfc4201a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_pool_queue_work' mangled-name='gyre_pool_queue_work' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_pool_queue_work'>
      <parameter type-id='fd6909d4'/>
      <parameter type-id='94eb8a39'/>
      <parameter type-id='c2ae472f'/>
      <parameter type-id='dfc4201a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_pool_new' mangled-name='gyre_pool_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_pool_new'>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='gyre_pool_delete' mangled-name='gyre_pool_delete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='gyre_pool_delete'>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-type size-in-bits='64' id='604d20aa'>
      <parameter type-id='94eb8a39'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='05f33c9f'>
      <parameter type-id='94eb8a39'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='cpu.c' language='LANG_C11'>
    <function-decl name='uv_available_parallelism' mangled-name='uv_available_parallelism' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_available_parallelism'>
      <return type-id='f0981eeb'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='facts.c' language='LANG_C11'>
    <function-decl name='uv_get_total_memory' mangled-name='uv_get_total_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_total_memory'>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_get_free_memory' mangled-name='uv_get_free_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_free_memory'>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_get_constrained_memory' mangled-name='uv_get_constrained_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_constrained_memory'>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_get_available_memory' mangled-name='uv_get_available_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_available_memory'>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='affinity.c' language='LANG_C11'>
    <function-decl name='uv_cpumask_size' mangled-name='uv_cpumask_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cpumask_size'>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_getcpu' mangled-name='uv_thread_getcpu' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_getcpu'>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='barrier.c' language='LANG_C11'>
    <typedef-decl name='pthread_barrier_t' type-id='256c287f' id='c1a7af8f'/>
    <typedef-decl name='uv_barrier_t' type-id='c1a7af8f' id='27866738'/>
    <union-decl name='pthread_barrier_t' size-in-bits='256' naming-typedef-id='c1a7af8f' visibility='default' id='256c287f'>
      <data-member access='public'>
        <var-decl name='__size' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__align' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </union-decl>
    <pointer-type-def type-id='27866738' size-in-bits='64' id='6b571545'/>
    <function-decl name='uv_barrier_init' mangled-name='uv_barrier_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_barrier_init'>
      <parameter type-id='6b571545'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_barrier_destroy' mangled-name='uv_barrier_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_barrier_destroy'>
      <parameter type-id='6b571545'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_barrier_wait' mangled-name='uv_barrier_wait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_barrier_wait'>
      <parameter type-id='6b571545'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='clock.c' language='LANG_C11'>
    <function-decl name='uv_hrtime' mangled-name='uv_hrtime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_hrtime'>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='uv_sleep' mangled-name='uv_sleep' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sleep'>
      <parameter type-id='f0981eeb'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='descriptor.c' language='LANG_C11'>
    <pointer-type-def type-id='69638dce' size-in-bits='64' id='76cd8139'/>
    <pointer-type-def type-id='9337641c' size-in-bits='64' id='101fd6b9'/>
    <function-decl name='uv_pipe' mangled-name='uv_pipe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe'>
      <parameter type-id='76cd8139'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_socketpair' mangled-name='uv_socketpair' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_socketpair'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='101fd6b9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='dl.c' language='LANG_C11'>
    <pointer-type-def type-id='58619e84' size-in-bits='64' id='4759c78d'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <function-decl name='uv_dlopen' mangled-name='uv_dlopen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_dlopen'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4759c78d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_dlsym' mangled-name='uv_dlsym' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_dlsym'>
      <parameter type-id='4759c78d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='63e171df'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_dlclose' mangled-name='uv_dlclose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_dlclose'>
      <parameter type-id='4759c78d'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='environment.c' language='LANG_C11'>
    <function-decl name='uv_os_tmpdir' mangled-name='uv_os_tmpdir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_tmpdir'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='facts.c' language='LANG_C11'>
    <function-decl name='uv_os_getpid' mangled-name='uv_os_getpid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_getpid'>
      <return type-id='e0e7b1ee'/>
    </function-decl>
    <function-decl name='uv_os_getppid' mangled-name='uv_os_getppid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_getppid'>
      <return type-id='e0e7b1ee'/>
    </function-decl>
    <function-decl name='uv_os_gethostname' mangled-name='uv_os_gethostname' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_gethostname'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_loadavg' mangled-name='uv_loadavg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_loadavg'>
      <parameter type-id='7408d286'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fs.c' language='LANG_C11'>
    <function-decl name='uv_fs_get_system_error' mangled-name='uv_fs_get_system_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_fs_get_system_error'>
      <parameter type-id='617192e6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_get_osfhandle' mangled-name='uv_get_osfhandle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_get_osfhandle'>
      <parameter type-id='95e97e5e'/>
      <return type-id='d67bdeee'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='interface.c' language='LANG_C11'>
    <function-decl name='uv_if_indextoiid' mangled-name='uv_if_indextoiid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_if_indextoiid'>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='lock.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='320' id='36c46961'>
      <subrange length='40' type-id='f0981eec' id='8f80b239'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eec' id='8f6d2a81'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='448' id='6093ff7c'>
      <subrange length='56' type-id='f0981eec' id='f8137894'/>
    </array-type-def>
    <type-decl name='long long int' size-in-bits='64' id='95e97e60'/>
    <type-decl name='short int' size-in-bits='16' id='95e97e61'/>
    <class-decl name='__pthread_cond_s' size-in-bits='384' is-struct='yes' visibility='default' id='c987b47c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__wseq' type-id='f3b40860' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='__g1_start' type-id='f3b40860' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='__g_refs' type-id='0d532ec1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='__g_size' type-id='0d532ec1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='__g1_orig_size' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='__wrefs' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='__g_signals' type-id='0d532ec1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__pthread_internal_list' size-in-bits='128' is-struct='yes' visibility='default' id='0e01899c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__prev' type-id='4d98cd5a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='__next' type-id='4d98cd5a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__pthread_mutex_s' size-in-bits='320' is-struct='yes' visibility='default' id='4c734837'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__lock' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='__count' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='__owner' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='__nusers' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='__kind' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='__spins' type-id='95e97e61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='__elision' type-id='95e97e61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='__list' type-id='518fb49c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__pthread_rwlock_arch_t' size-in-bits='448' is-struct='yes' visibility='default' id='afe414a4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__readers' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='__writers' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='__wrphase_futex' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='__writers_futex' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='__pad3' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='__pad4' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='__cur_writer' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='__shared' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='__rwelision' type-id='28577a57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='__pad1' type-id='08f7ce77' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='__pad2' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='__flags' type-id='f0981eeb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__anonymous_struct__' size-in-bits='64' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__low' type-id='f0981eeb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='__high' type-id='f0981eeb' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__atomic_wide_counter' type-id='613ce450' id='f3b40860'/>
    <typedef-decl name='__pthread_list_t' type-id='0e01899c' id='518fb49c'/>
    <typedef-decl name='pthread_cond_t' type-id='cbb12c12' id='62fab762'/>
    <typedef-decl name='pthread_mutex_t' type-id='70681f9b' id='7a6844eb'/>
    <typedef-decl name='pthread_rwlock_t' type-id='981886f6' id='3f680bc6'/>
    <typedef-decl name='uv_cond_t' type-id='62fab762' id='d8abef43'/>
    <typedef-decl name='uv_mutex_t' type-id='7a6844eb' id='ffa5d9f8'/>
    <typedef-decl name='uv_rwlock_t' type-id='3f680bc6' id='7fd9fcaf'/>
    <union-decl name='__atomic_wide_counter' size-in-bits='64' naming-typedef-id='f3b40860' visibility='default' id='613ce450'>
      <data-member access='public'>
        <var-decl name='__value64' type-id='f0981eee' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__value32' type-id='e7f43f72' visibility='default'/>
      </data-member>
    </union-decl>
    <union-decl name='pthread_cond_t' size-in-bits='384' naming-typedef-id='62fab762' visibility='default' id='cbb12c12'>
      <data-member access='public'>
        <var-decl name='__data' type-id='c987b47c' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__size' type-id='36d7f119' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__align' type-id='95e97e60' visibility='default'/>
      </data-member>
    </union-decl>
    <union-decl name='pthread_mutex_t' size-in-bits='320' naming-typedef-id='7a6844eb' visibility='default' id='70681f9b'>
      <data-member access='public'>
        <var-decl name='__data' type-id='4c734837' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__size' type-id='36c46961' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__align' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </union-decl>
    <union-decl name='pthread_rwlock_t' size-in-bits='448' naming-typedef-id='3f680bc6' visibility='default' id='981886f6'>
      <data-member access='public'>
        <var-decl name='__data' type-id='afe414a4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__size' type-id='6093ff7c' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__align' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </union-decl>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='56' id='08f7ce77'>
      <subrange length='7' type-id='f0981eec' id='16fc326e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='f0981eeb' size-in-bits='64' id='0d532ec1'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <type-decl name='unsigned long long int' size-in-bits='64' id='f0981eee'/>
    <pointer-type-def type-id='0e01899c' size-in-bits='64' id='4d98cd5a'/>
    <pointer-type-def type-id='d8abef43' size-in-bits='64' id='0ba413ce'/>
    <pointer-type-def type-id='ffa5d9f8' size-in-bits='64' id='c782b389'/>
    <pointer-type-def type-id='7fd9fcaf' size-in-bits='64' id='8931d512'/>
    <function-decl name='uv_mutex_init' mangled-name='uv_mutex_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_init'>
      <parameter type-id='c782b389'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_mutex_init_recursive' mangled-name='uv_mutex_init_recursive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_init_recursive'>
      <parameter type-id='c782b389'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_mutex_destroy' mangled-name='uv_mutex_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_destroy'>
      <parameter type-id='c782b389'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_mutex_lock' mangled-name='uv_mutex_lock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_lock'>
      <parameter type-id='c782b389'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_mutex_trylock' mangled-name='uv_mutex_trylock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_trylock'>
      <parameter type-id='c782b389'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_mutex_unlock' mangled-name='uv_mutex_unlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_mutex_unlock'>
      <parameter type-id='c782b389'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_rwlock_init' mangled-name='uv_rwlock_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_init'>
      <parameter type-id='8931d512'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_rwlock_destroy' mangled-name='uv_rwlock_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_destroy'>
      <parameter type-id='8931d512'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_rwlock_rdlock' mangled-name='uv_rwlock_rdlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_rdlock'>
      <parameter type-id='8931d512'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_rwlock_tryrdlock' mangled-name='uv_rwlock_tryrdlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_tryrdlock'>
      <parameter type-id='8931d512'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_rwlock_rdunlock' mangled-name='uv_rwlock_rdunlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_rdunlock'>
      <parameter type-id='8931d512'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_rwlock_wrlock' mangled-name='uv_rwlock_wrlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_wrlock'>
      <parameter type-id='8931d512'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_rwlock_trywrlock' mangled-name='uv_rwlock_trywrlock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_rwlock_trywrlock'>
      <parameter type-id='8931d512'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_cond_init' mangled-name='uv_cond_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_init'>
      <parameter type-id='0ba413ce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_cond_destroy' mangled-name='uv_cond_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_destroy'>
      <parameter type-id='0ba413ce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_cond_signal' mangled-name='uv_cond_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_signal'>
      <parameter type-id='0ba413ce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_cond_broadcast' mangled-name='uv_cond_broadcast' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_broadcast'>
      <parameter type-id='0ba413ce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_cond_wait' mangled-name='uv_cond_wait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_wait'>
      <parameter type-id='0ba413ce'/>
      <parameter type-id='c782b389'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_cond_timedwait' mangled-name='uv_cond_timedwait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_cond_timedwait'>
      <parameter type-id='0ba413ce'/>
      <parameter type-id='c782b389'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='pipe.c' language='LANG_C11'>
    <function-decl name='uv_pipe_pending_instances' mangled-name='uv_pipe_pending_instances' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_pipe_pending_instances'>
      <parameter type-id='a59cf3c6'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='process.c' language='LANG_C11'>
    <function-decl name='uv_kill' mangled-name='uv_kill' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_kill'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_disable_stdio_inheritance' mangled-name='uv_disable_stdio_inheritance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_disable_stdio_inheritance'>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='runtime.c' language='LANG_C11'>
    <function-decl name='uv_translate_sys_error' mangled-name='uv_translate_sys_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_translate_sys_error'>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='semaphore.c' language='LANG_C11'>
    <typedef-decl name='sem_t' type-id='83e2ba5c' id='dd95b0ec'/>
    <typedef-decl name='uv_sem_t' type-id='dd95b0ec' id='6ee99100'/>
    <union-decl name='sem_t' size-in-bits='256' naming-typedef-id='dd95b0ec' visibility='default' id='83e2ba5c'>
      <data-member access='public'>
        <var-decl name='__size' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='__align' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </union-decl>
    <pointer-type-def type-id='6ee99100' size-in-bits='64' id='0dbf9669'/>
    <function-decl name='uv_sem_init' mangled-name='uv_sem_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sem_init'>
      <parameter type-id='0dbf9669'/>
      <parameter type-id='f0981eeb'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_sem_destroy' mangled-name='uv_sem_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sem_destroy'>
      <parameter type-id='0dbf9669'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_sem_post' mangled-name='uv_sem_post' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sem_post'>
      <parameter type-id='0dbf9669'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_sem_wait' mangled-name='uv_sem_wait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sem_wait'>
      <parameter type-id='0dbf9669'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_sem_trywait' mangled-name='uv_sem_trywait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_sem_trywait'>
      <parameter type-id='0dbf9669'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='thread.c' language='LANG_C11'>
    <typedef-decl name='pthread_key_t' type-id='f0981eeb' id='2de5383b'/>
    <typedef-decl name='pthread_once_t' type-id='95e97e5e' id='2568d84b'/>
    <typedef-decl name='uv_key_t' type-id='2de5383b' id='2fc5a3d4'/>
    <typedef-decl name='uv_once_t' type-id='2568d84b' id='fd73c532'/>
    <qualified-type-def type-id='f1983d23' const='yes' id='959ca333'/>
    <pointer-type-def type-id='959ca333' size-in-bits='64' id='9e94c05b'/>
    <pointer-type-def type-id='2fc5a3d4' size-in-bits='64' id='9d0417cd'/>
    <pointer-type-def type-id='fd73c532' size-in-bits='64' id='9cee7bc9'/>
    <function-decl name='uv_thread_join' mangled-name='uv_thread_join' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_join'>
      <parameter type-id='2e2ee88a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_detach' mangled-name='uv_thread_detach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_detach'>
      <parameter type-id='2e2ee88a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_thread_self' mangled-name='uv_thread_self' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_self'>
      <return type-id='f1983d23'/>
    </function-decl>
    <function-decl name='uv_thread_equal' mangled-name='uv_thread_equal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_thread_equal'>
      <parameter type-id='9e94c05b'/>
      <parameter type-id='9e94c05b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_once' mangled-name='uv_once' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_once'>
      <parameter type-id='9cee7bc9'/>
      <parameter type-id='953b12f8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_key_create' mangled-name='uv_key_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_key_create'>
      <parameter type-id='9d0417cd'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_key_delete' mangled-name='uv_key_delete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_key_delete'>
      <parameter type-id='9d0417cd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_key_get' mangled-name='uv_key_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_key_get'>
      <parameter type-id='9d0417cd'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='uv_key_set' mangled-name='uv_key_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_key_set'>
      <parameter type-id='9d0417cd'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='title.c' language='LANG_C11'>
    <function-decl name='uv_setup_args' mangled-name='uv_setup_args' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_setup_args'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9b23c9ad'/>
      <return type-id='9b23c9ad'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tty.c' language='LANG_C11'>
    <enum-decl name='uv_tty_vtermstate_t' naming-typedef-id='dbdbe8fa' id='39fb3fde'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='UV_TTY_SUPPORTED' value='0'/>
      <enumerator name='UV_TTY_UNSUPPORTED' value='1'/>
    </enum-decl>
    <typedef-decl name='uv_tty_vtermstate_t' type-id='39fb3fde' id='dbdbe8fa'/>
    <pointer-type-def type-id='dbdbe8fa' size-in-bits='64' id='e8aedee1'/>
    <function-decl name='uv_guess_handle' mangled-name='uv_guess_handle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_guess_handle'>
      <parameter type-id='69638dce'/>
      <return type-id='86fb571b'/>
    </function-decl>
    <function-decl name='uv_tty_set_vterm_state' mangled-name='uv_tty_set_vterm_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_set_vterm_state'>
      <parameter type-id='dbdbe8fa'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uv_tty_get_vterm_state' mangled-name='uv_tty_get_vterm_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_tty_get_vterm_state'>
      <parameter type-id='e8aedee1'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='user.c' language='LANG_C11'>
    <function-decl name='uv_os_get_passwd' mangled-name='uv_os_get_passwd' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_get_passwd'>
      <parameter type-id='ad4e8f58'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_get_passwd2' mangled-name='uv_os_get_passwd2' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_get_passwd2'>
      <parameter type-id='ad4e8f58'/>
      <parameter type-id='e1229751'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_get_group' mangled-name='uv_os_get_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_get_group'>
      <parameter type-id='4c1c92fd'/>
      <parameter type-id='e1229751'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='uv_os_homedir' mangled-name='uv_os_homedir' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uv_os_homedir'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
