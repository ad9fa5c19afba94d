// Usage: gyre-js echo.js [PORT]. It runs on Node too.
const server = require('net').createServer((socket) => {
  socket.on('error', (error) => console.log(error.code));
  socket.on('close', (hadError) => console.log(hadError ? 'closed after an error' : 'closed'));
  socket.pipe(socket);
});
server.listen(Number(process.argv[2] ?? 7000), '127.0.0.1', () => {
  console.log(`Listening on 127.0.0.1:${server.address().port}`);
});
