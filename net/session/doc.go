// Package session keeps several machines playing one deterministic world. The host orders everyone's inputs into a
// stream of frames, one per tick, and every machine steps the same rules on that stream. Guests hide latency with
// prediction and rollback, and any of them can take over if the host is lost (host migration).
//
// The package has no sockets, clock or goroutines. The caller passes in the time and the network's events, so a test
// can simulate an evening of bad Wi-Fi in a second, reproducibly.
//
// # Where to start
//
// peer.go has the two entry points, [Peer.HandleEvent] and [Peer.Advance]. Both pass on to the machine's current
// role: searcher (connect.go), guest or host.
//
//   - Normal play: a guest sends inputs and commands (inputs.go), timed by clocksync.go. The host buffers them
//     (guestconn.go) and commits a frame (host.go). The guest confirms it or detects a desync (frames.go,
//     framelog.go), and predicts from there (prediction.go).
//   - Joining: connect.go, download.go and seats.go on the guest; admission.go and upload.go on the host.
//   - Keeping up: congestion.go fits the traffic to the link, overload.go fits the work to the machine, and
//     problem.go reports the cause when that isn't enough.
//   - Host migration: mesh.go and heartbeat.go keep the machines in touch, and election.go chooses a new host. After
//     a network split, rival.go and runcompare.go decide which of two hosts stays.
//
// # Terms
//
//   - A term, as in Raft, is the part of the stream that one host produced.
//   - The confirmed world has run only frames from the stream. The predicted world runs ahead of it.
//   - A newcomer is a machine that has never been seated.
//   - A neighbour is any other machine. A rival is another host of the same session.
package session
