package session

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// Status is a session's current state, for the screen and for scripts.
type Status struct {
	State            State
	AwaitingApproval bool // while Searching: the leader has been asked to let this machine in
	Problem          Problem
	LoadProgress     fixed.Num // the share of the snapshot received, while Loading
	EndReason        EndReason // set once Ended
	RemoteProtocol   uint16    // the other side's protocol, if EndReason is OtherVersion

	Session uint64 // the session's unique ID
	Hosting bool
	Party   PartyState
	// OthersFinished is set while this side of a split plays a run that the rest have finished. It rejoins them
	// afterwards.
	OthersFinished bool

	// These are indexed by local player.
	Seats    []world.SeatID                   // empty until the first player is seated; later entries may be NoSeat
	Players  [world.MaxLocalPlayers]world.Key // seated or waiting; zero where the index is free
	Refusals [world.MaxLocalPlayers]error     // why a waiting player was refused a seat; can be shown to players

	link.Quality                                // of the link to the host; on the host, of its worst link
	Links           [data.MaxSeats]link.Quality // between each seat and the host
	PredictionDepth fixed.Ticks                 // how far the predicted world is ahead of the confirmed
	InputDelay      fixed.Ticks

	// Totals since the start.
	Inputs, LateInputs int // local inputs that a host expected, and those that arrived too late
	Resyncs            int // desyncs fixed
	Steps              int // ticks run, confirmed or predicted
	BytesIn, BytesOut  int // payload, without WebRTC's headers
}

// State is a machine's connection state.
type State uint8

const (
	Searching    State = iota // for the invite code's host
	Connecting                // to the host that answered
	Loading                   // the rules and the world
	Playing                   // in the lobby, in a run or at the results
	Reconnecting              // the host has gone silent, and the world is stopped
	CutOff                    // nobody can be heard; the machine plays on alone, and keeps looking
	Ended
)

// EndReason is why a session is over for this machine.
type EndReason uint8

const (
	Left         EndReason = iota // by choice
	Idled                         // removed for being AFK
	NotFound                      // nobody answered for the code
	NoRoute                       // a host answered, but no link could be made
	Full                          // the lobby has no free seat
	OtherVersion                  // the host speaks another protocol
	Refused                       // the host wouldn't seat this player, or sent an invalid world
	Locked                        // the lobby takes no newcomers
	Kicked                        // by the leader; the player may join again
	Banned                        // by the leader, for the rest of the session
	TooSlow                       // this machine cannot run the ticks as fast as they come
	LinkTooSlow                   // a newcomer's link is too slow for the snapshot and the stream
	Duplicate                     // another machine in the session has this player's key
	NeedsCode                     // it asked to join without a code, and the host has no leader to ask
	Declined                      // it asked to join, and the leader said no
	Unanswered                    // it asked to join, and the leader did not decide in time
)

// PartyState is whether the session's machines play in one world.
type PartyState uint8

const (
	Together PartyState = iota
	Split               // others play on under another host, whom this side cannot reach or join
	Reunited            // for a few seconds after a split has ended
)

// NoSeat fills the gap in Status.Seats for a player who has left or is still waiting, when a later player is seated.
const NoSeat world.SeatID = data.MaxSeats

// Seat returns a local player's seat.
func (s *Status) Seat(player int) (id world.SeatID, seated bool) {
	if player < 0 || player >= len(s.Seats) {
		return NoSeat, false
	}
	return s.Seats[player], s.Seats[player] != NoSeat
}

// SeatedPlayers yields the index and seat of each seated local player.
func (s *Status) SeatedPlayers() iter.Seq2[int, world.SeatID] {
	return func(yield func(int, world.SeatID) bool) {
		for player, id := range s.Seats {
			if id != NoSeat && !yield(player, id) {
				return
			}
		}
	}
}
