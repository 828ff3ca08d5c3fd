// Package session keeps several machines in one world. The host puts everyone's inputs in order,
// each machine steps the same rules on that stream, and any of them can become the host.
//
// It has no sockets, no clock and no goroutines. Whoever drives a Peer hands it the time and the
// network's events, so a test can play an evening of bad Wi-Fi in a second, the same way twice.
//
// # Where to start
//
// peer.go has the two ways in, Handle and Advance. Each passes to the machine's role: search.go,
// guest.go or host.go.
//
//   - Ordinary play: a guest sends inputs.go and orders.go, on the clock of pace.go. The host gathers
//     them in visitor.go and closes a frame in host.go. That comes back through frames.go into
//     record.go, and forecast.go predicts from there.
//   - Joining: move.go and load.go on the guest, and door.go on the host.
//   - Keeping up: upload.go, congestion.go and resend.go fit the traffic to the link, overload.go fits
//     the work to the machine, and trouble.go names the cause when that fails.
//   - Changing host: mesh.go and pulse.go keep the machines in touch. election.go and handover.go
//     choose a new host, and rival.go makes one of two.
//
// # Words
//
//   - The stream is the frames, one a tick. A term is one host's part of it.
//   - An order is a player's command, and a decree is the host's own.
//   - A visitor is a guest as its host sees it, and a neighbour is any other machine.
//   - A parcel is a world on its way to a guest.
//   - A rival is another host of the same session.
//   - The couch is one machine's players.
package session
