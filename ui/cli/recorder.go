package cli

import (
	"log/slog"
	"slices"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/net/session"
	"altair/ui/internal/save"
)

const (
	pollInterval = 50 * time.Millisecond
	// resendInterval is the wait before a command that has had no effect is taken for lost.
	resendInterval = time.Second
)

// progressRecorder keeps one player's files up with one game. It polls and works on a copy, so that the
// session's goroutine waits for nothing else.
type progressRecorder struct {
	game     *live.Game
	player   *save.Player
	key      world.Key
	onClass  func(data.ClassID)
	onOnline func(invite.Code) // may be nil

	world     world.World
	lastClass *data.ClassID // nil until the player is seated
	upgrades  upgradeSender
}

// run returns when the player has left or the game has ended, and all that they earned is banked.
func (r *progressRecorder) run() {
	for polls := time.Tick(pollInterval); r.poll(); {
		select {
		case <-polls:
		case <-r.game.Done():
			r.poll()
			return
		}
	}
}

// poll reports false once the player has left the couch, and the confirmed world knows it.
func (r *progressRecorder) poll() (stays bool) {
	status := r.game.Status()
	if len(status.Seats) == 0 {
		return true
	}
	index := slices.Index(status.Players[:], r.key)
	r.game.WithConfirmedWorld(r.world.CopyFrom)
	// Just after a move to another host, the world may be another session's, and the seat anyone's.
	own := r.world.SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == r.key })
	if own == 0 || r.game.Status().Session != status.Session {
		return index >= 0
	}
	seat := &r.world.Seats[own.Nth(0)]
	r.player.RecordRun(status.Session, &r.world, own.Nth(0), time.Now())
	if _, seated := status.Seat(index); seated && isSeated(status) {
		if status.Online && r.onOnline != nil {
			r.onOnline(status.Code)
		}
		r.saveClassChange(seat.Class)
		r.syncUpgrades(index, seat.Upgrades)
	}
	return index >= 0 || seat.IsOccupied() && seat.Machine == status.Players[0]
}

// saveClassChange remembers a class that is picked in the lobby.
func (r *progressRecorder) saveClassChange(class data.ClassID) {
	if r.lastClass != nil && class != *r.lastClass {
		r.onClass(class)
	}
	r.lastClass = &class
}

// syncUpgrades tells the lobby of purchases and first clears, in the terms of the host's rules.
func (r *progressRecorder) syncUpgrades(index int, current world.Upgrades) {
	if r.world.InRun() {
		return
	}
	progress := r.player.Progress()
	if upgrades := progress.WorldUpgrades(r.world.Rules); r.upgrades.shouldSend(upgrades, current, time.Now()) {
		r.game.SendCommand(index, world.Command{Kind: world.SetUpgrades, Player: world.Player{Upgrades: upgrades}})
		slog.Debug("outfit", "upgrades", upgrades.UpgradeLevels)
	}
}

// upgradeSender paces an outfit that a seat lacks. A command can be lost, as when the host changes.
type upgradeSender struct {
	sent     world.Upgrades
	resendAt time.Time
}

// shouldSend is true for a new outfit at once, and again at intervals until the seat wears it.
func (s *upgradeSender) shouldSend(earned, current world.Upgrades, now time.Time) bool {
	if earned == current || earned == s.sent && now.Before(s.resendAt) {
		return false
	}
	s.sent, s.resendAt = earned, now.Add(resendInterval)
	return true
}

func isSeated(status live.Status) bool {
	return len(status.Seats) > 0 && status.State >= session.Playing && status.State != session.Ended
}
