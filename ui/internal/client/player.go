package client

import (
	"crypto/ed25519"
	"time"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/live"
	"altair/ui/internal/save"
)

// resendInterval is how long a command may take to show in the world before it counts as lost, as can
// happen when the host changes.
const resendInterval = time.Second

// Player is someone at this machine. Players outlast a session.
type Player struct {
	// Profile is nil until a couch player has first asked for a seat.
	Profile *save.Player
	Seat    world.SeatID
	// Seated stays true while the connection is in trouble, and after the session ends.
	Seated bool

	client   *Client
	game     *live.Game // nil until a seat has been asked for
	index    int        // among the game's local players
	recorder *recorder

	pickedClass data.ClassID
	pickedAt    time.Time

	couchState
}

func publicKey(profile *save.Player) world.Key {
	return world.Key(profile.Identity().Public().(ed25519.PublicKey))
}

// enter ties the player to a game that has been asked for their seat. The caller runs the recorder.
func (p *Player) enter(game *live.Game, index int, saveClass func(data.ClassID)) *recorder {
	p.game, p.index, p.Seated, p.pickedAt = game, index, false, time.Time{}
	p.recorder = &recorder{game: game, index: index, profile: p.Profile, key: publicKey(p.Profile), saveClass: saveClass}
	return p.recorder
}

func (p *Player) findSeat(s *Session) {
	if seat, known := s.Status.Seat(p.index); known {
		p.Seat, p.Seated = seat, p.Seated || s.World().Seats[seat].IsOccupied()
	}
}

// Send sends a command as this player, who must be seated.
func (p *Player) Send(command world.Command) { p.game.SendCommand(p.index, command) }

// SetInput sets a seated player's controls, which hold until the next call.
func (p *Player) SetInput(input world.Input) { p.game.SetInput(p.index, input) }

// Progress is a copy, cheap enough for every frame.
func (p *Player) Progress() profile.Progress { return p.Profile.Progress() }

// UpdateProgress saves a change such as a purchase, and tells the lobby of the player's new upgrades.
func (p *Player) UpdateProgress(change func(*profile.Progress)) {
	p.Profile.UpdateProgress(change)
	if p.recorder != nil {
		p.recorder.sendUpgrades()
	}
}

// Class is a seated player's class. Their own pick shows at once, before the host has confirmed it.
func (p *Player) Class(w *world.World) data.ClassID {
	if p.client.now.Sub(p.pickedAt) < resendInterval && int(p.pickedClass) < len(w.Rules.Classes) {
		return p.pickedClass
	}
	return w.Seats[p.Seat].Class
}

// PickClass asks the lobby for a class. The first player keeps it for later games too.
func (p *Player) PickClass(w *world.World, class data.ClassID) {
	c := p.client
	p.pickedClass, p.pickedAt = class, c.now
	p.Send(world.Command{Kind: world.SetClass, Value: uint8(class)})
	// The host's rules may have classes that this machine's lack.
	if own, err := c.Rules.FindClass(w.Rules.Classes[class].Key); err == nil && p == c.Player {
		c.Class = own
	}
}
