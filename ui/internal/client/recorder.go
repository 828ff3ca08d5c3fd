package client

import (
	"log/slog"
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/ui/internal/save"
)

const recordInterval = 50 * time.Millisecond

// recorder keeps one player's saves up to date with one game. It has a goroutine of its own, so coins are
// banked while the window is stuck and when there is none.
type recorder struct {
	game      *sessionrunner.Game
	index     int // among the game's local players
	profile   *save.Player
	key       world.Key
	saveClass func(data.ClassID)

	lastClass *data.ClassID // nil until the player is seated
	upgrades  upgradeResender
	runSaver  runSaver
}

// run returns once the player has left or the game has ended, and all that they earned is banked.
func (r *recorder) run() {
	for ticks := time.Tick(recordInterval); r.saveState(); {
		select {
		case <-ticks:
			r.sendUpgrades() // for a lost command, a first clear, or a host with other rules
		case <-r.game.Done():
			r.saveState()
			return
		}
	}
}

// readOwnSeat reads the confirmed world in place, so the game waits for read. It finds the seat by key, because
// after a move to another session the old seat may be someone else's.
func (r *recorder) readOwnSeat(read func(status *session.Status, w *world.World, seat world.SeatID)) {
	r.game.WithStatusAndWorld(func(status session.Status, w *world.World) {
		own := w.SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == r.key })
		if own != 0 && len(status.Seats) > 0 {
			read(&status, w, own.Nth(0))
		}
	})
}

// saveState reports false once the player has left the couch and the confirmed world shows it.
func (r *recorder) saveState() (stays bool) {
	var class *data.ClassID // nil unless they are playing
	code := r.game.Status().Code
	r.readOwnSeat(func(status *session.Status, w *world.World, id world.SeatID) {
		r.profile.RecordRun(status.Session, w, id, time.Now()) // does not wait for the disk
		r.runSaver.saveIfDue(r.profile.Runs(), status, code, w, id)
		seat := &w.Seats[id]
		if stays = seat.IsOccupied() && seat.Machine == status.Players[0]; r.isPlaying(status) {
			class = new(seat.Class)
		}
	})
	status := r.game.Status()
	if class != nil {
		if r.lastClass != nil && *class != *r.lastClass {
			r.saveClass(*class)
		}
		if r.lastClass = class; status.Online && r.index == 0 {
			r.profile.SaveRejoinCode(status.Code, time.Now())
		}
	}
	return stays || len(status.Seats) == 0 || status.Players[r.index] == r.key
}

func (r *recorder) isPlaying(status *session.Status) bool {
	_, seated := status.Seat(r.index)
	return seated && status.Players[r.index] == r.key && IsPlaying(status)
}

// IsPlaying reports whether a machine is seated in a session that has not ended.
func IsPlaying(status *session.Status) bool {
	return len(status.Seats) > 0 && status.State >= session.Playing && status.State != session.Ended
}

// sendUpgrades sends the player's upgrades to the lobby, if their seat's differ. Any goroutine may call it.
func (r *recorder) sendUpgrades() {
	var earned, seated world.Upgrades
	r.readOwnSeat(func(status *session.Status, w *world.World, id world.SeatID) {
		if r.isPlaying(status) && w.PhaseOf(id) != world.InRun {
			progress := r.profile.Progress()
			earned, seated = progress.WorldUpgrades(w.Rules), w.Seats[id].Upgrades
		}
	})
	if r.upgrades.shouldSend(earned, seated, time.Now()) {
		r.game.SendCommand(r.index, world.Command{Kind: world.SetUpgrades, Player: world.Player{Upgrades: earned}})
		slog.Debug("upgrades sent", "levels", earned.UpgradeLevels)
	}
}

type upgradeResender struct {
	mu       sync.Mutex
	sent     world.Upgrades
	resendAt time.Time
}

// shouldSend is true at once for new upgrades, and again at intervals until the seat has them.
func (s *upgradeResender) shouldSend(earned, seated world.Upgrades, now time.Time) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earned == seated || earned == s.sent && now.Before(s.resendAt) {
		return false
	}
	s.sent, s.resendAt = earned, now.Add(resendInterval)
	return true
}
