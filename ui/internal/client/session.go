package client

import (
	"time"

	"altair/game/history"
	"altair/game/profile"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
)

// maxUndrawnEvents bounds the events that wait for a frame, since a hidden window draws none.
const maxUndrawnEvents = 1024

// Session is one game as of the latest Update. After the game ends, it keeps the last state.
type Session struct {
	// Player is the first player at this machine.
	Player *Player
	Status sessionrunner.Status
	// View has no worlds until the player is seated.
	View view.View
	// Events are the game's since the previous Update.
	Events []world.Event
	// Refusals say why couch players were turned away in this Update.
	Refusals []error

	client  *Client
	game    *sessionrunner.Game
	request request
	phase   Phase
	saved   chan struct{} // closed once the first player's recorder has finished

	// Update and FrameView read the game at different rates, and each must get every event.
	nextTickEvents, nextFrameEvents []world.Event
}

var seatedPhases = [...]Phase{world.InLobby: InLobby, world.InRun: InRun, world.AtResults: AtResults}

func (s *Session) update() {
	s.Status, s.Refusals = s.game.Status(), nil
	if s.refreshView() {
		s.Player.findSeat(s)
	}
	s.Events, s.nextTickEvents = s.nextTickEvents, s.Events[:0]
	s.client.wasOnline = s.client.wasOnline || s.Status.Online && s.IsSeated()
	if s.Status.State == session.Ended {
		s.Leave()
	} else if s.IsSeated() {
		s.phase = seatedPhases[s.World().PhaseOf(s.Player.Seat)]
		if s.phase == InLobby { // or a latecomer would see a burst of old effects on dropping in
			s.nextFrameEvents = s.nextFrameEvents[:0]
		}
		s.seatCouchPlayers()
		for _, p := range s.Players() {
			p.replaceLockedClass(s.World())
		}
	}
}

// refreshView reports whether there is a world.
func (s *Session) refreshView() bool {
	if !s.game.FillView(&s.View) {
		return false
	}
	s.nextTickEvents = append(s.nextTickEvents, s.View.Events...)
	if len(s.nextFrameEvents) < maxUndrawnEvents {
		s.nextFrameEvents = append(s.nextFrameEvents, s.View.Events...)
	}
	return true
}

// FrameView is the game at this instant, which may be between two ticks, with the events since the
// previous call. Call it once a frame.
func (s *Session) FrameView() *view.View {
	s.refreshView()
	frame := s.View
	frame.Events, s.nextFrameEvents = s.nextFrameEvents, s.nextFrameEvents[:0]
	return &frame
}

// Leave ends the session without waiting. The next phase is whatever the player should see first: their
// payout, a prompt for the lobby's code, the failure, or else the title.
func (s *Session) Leave() {
	s.game.Leave()
	switch {
	case s.phase == InRun && s.World().Heroes[s.Player.Seat].State != world.NoHero:
		s.phase = LeftRun
	case s.needsCode():
		s.client.StartBrowsing()
		s.client.search.PrivateAddress = s.request.target.Address
	case s.Status.Failure != nil:
		s.phase = Failed
	default:
		s.client.ReturnToTitle()
	}
}

// needsCode reports whether the player gave only the address of a lobby that takes no requests to join.
func (s *Session) needsCode() bool {
	target, failure := s.request.target, s.Status.Failure
	onlyAddress := target.Address != "" && target.Code == (signalling.InviteCode{})
	return onlyAddress && failure != nil && failure.Reason == sessionrunner.Locked && s.Status.EndReason != session.Locked
}

func (s *Session) HasEnded() bool { return s.phase >= LeftRun || s.client.session != s }

// IsSeated reports whether the first player has had a seat. The methods below need that.
func (s *Session) IsSeated() bool { return s.Player.Seated }

// World is the confirmed world.
func (s *Session) World() *world.World { return s.View.Confirmed }

func (s *Session) IsLeader() bool { return s.World().IsLeader(s.Player.Seat) }

func (s *Session) RunID() profile.RunID {
	return profile.NewRunID(s.Status.Session, s.World().Run.Stamp)
}

// Players lists this machine's seated players, beginning with the first.
func (s *Session) Players() []*Player {
	players := []*Player{s.Player}
	for _, p := range s.client.couch {
		if p.Seated {
			players = append(players, p)
		}
	}
	return players
}

// PlayerAt is the local player in a seat, or nil.
func (s *Session) PlayerAt(seat world.SeatID) *Player {
	for _, p := range s.Players() {
		if p.Seat == seat {
			return p
		}
	}
	return nil
}

// LocalSeats are the seats of Players.
func (s *Session) LocalSeats() (seats world.SeatSet) {
	for _, p := range s.Players() {
		seats |= p.Seat.AsSet()
	}
	return seats
}

// Night is the session's runs so far.
func (s *Session) Night() history.Night {
	var log history.SessionLog
	log.CopyFrom(s.Status.Session, s.World(), s.World().Seats[s.Player.Seat].Key, time.Now().Unix())
	return log.CurrentNight()
}

// VotePause casts or withdraws every local player's vote.
func (s *Session) VotePause(vote uint8) {
	for _, p := range s.Players() {
		p.Send(world.Command{Kind: world.VotePause, Value: vote})
	}
}

// IsPlayedByBot reports whether the game was launched for a bot to play this machine's seats.
func (s *Session) IsPlayedByBot() bool { return s.client.options.Game.Bot }

// AnswerJoinRequest admits or declines one of Status.Requests.
func (s *Session) AnswerJoinRequest(machine world.Key, admit bool) {
	s.game.AnswerJoinRequest(machine, admit)
}
