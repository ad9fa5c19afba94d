os_sources = unix_sources + files(
)
os_dependencies = unix_dependencies
backends = ['epoll']
