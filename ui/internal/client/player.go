package client

import (
	"cmp"
	"crypto/ed25519"
	"log/slog"
	"slices"
	"time"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/sessionrunner"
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
	// Seated stays true while the connection is lost, and after the session ends.
	Seated bool

	client   *Client
	game     *sessionrunner.Game // nil until a seat has been asked for
	index    int                 // among the game's local players
	recorder *recorder

	pickedClass data.ClassID
	pickedAt    time.Time

	// These are only for couch players.
	savedNumber       int // which of the folder's players, or FirstFree
	retryAt, giveUpAt time.Time
}

func publicKey(profile *save.Player) world.Key {
	return world.Key(profile.Identity().Public().(ed25519.PublicKey))
}

// bindToGame links the player to a game after their seat has been requested. The caller runs the recorder.
func (p *Player) bindToGame(game *sessionrunner.Game, index int, saveClass func(data.ClassID)) *recorder {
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

// SetReady tells the lobby. During a run, it drops in a player who is picking a class.
func (p *Player) SetReady(ready bool) {
	p.Send(world.Command{Kind: world.SetReady, Value: world.BoolToByte(ready)})
}

// FirstFree stands for the first saved player that nobody holds, who may be a new one.
const FirstFree = 0

const (
	seatRetryInterval = time.Second / 4
	// releaseTimeout is how long a saved player who has just left a seat may stay locked while they are saved.
	releaseTimeout = 5 * time.Second
)

// AddCouchPlayer adds a player, who is seated or refused in a later Update. They use a saved player's profile, which stays
// locked and receives their earnings while they have the seat.
func (c *Client) AddCouchPlayer(savedNumber int) *Player {
	savedNumber = cmp.Or(savedNumber, c.awaitedCouchPlayer())
	p := &Player{client: c, savedNumber: savedNumber}
	if savedNumber != FirstFree {
		p.giveUpAt = c.now.Add(releaseTimeout)
	}
	c.couch = append(c.couch, p)
	return p
}

// AvailableSavedPlayers lists the saved players who could join the couch. It reads a few small files.
func (s *Session) AvailableSavedPlayers() []save.SavedPlayer {
	folder := s.client.options.Folder
	return folder.AvailablePlayers(folder.SettingsFile().Load())
}

// SavedNumber is which saved player a couch player is. It is FirstFree for one who left without a seat.
func (p *Player) SavedNumber() int { return p.savedNumber }

// HasLeft reports whether a couch player has left or been turned away.
func (p *Player) HasLeft() bool { return !slices.Contains(p.client.couch, p) }

// Leave takes a couch player out of the game. They keep what they have earned.
func (p *Player) Leave() {
	if !p.Seated {
		p.savedNumber = FirstFree
	}
	p.giveUpSeat()
	p.client.couch = slices.DeleteFunc(p.client.couch, func(other *Player) bool { return other == p })
	slog.Debug("couch player left")
}

// PlayAs gives up a couch player's seat, and asks for another as a saved player.
func (p *Player) PlayAs(savedNumber int) {
	p.giveUpSeat()
	p.savedNumber, p.retryAt, p.giveUpAt = savedNumber, p.client.now.Add(seatRetryInterval), p.client.now.Add(releaseTimeout)
}

// Rename seats a couch player again, since a seat takes its name on joining.
func (p *Player) Rename(name world.Name) {
	p.Profile.SaveName(name)
	p.PlayAs(p.savedNumber)
}

func (p *Player) giveUpSeat() {
	if p.game != nil {
		p.game.RemovePlayer(p.index) // their recorder sees them go, and releases the profile
	}
	p.game, p.Seated = nil, false
}

func (s *Session) seatCouchPlayers() {
	for _, p := range slices.Clone(s.client.couch) {
		if err := p.updateSeat(s); err != nil {
			p.Leave()
			s.Refusals = append(s.Refusals, err)
			slog.Debug("couch player refused", "cause", err)
		}
	}
}

// updateSeat requests a seat for a couch player, or returns why there is none. Once seated, it keeps them on the first player's
// screen.
func (p *Player) updateSeat(s *Session) error {
	if p.game != nil {
		wasSeated := p.Seated
		p.findSeat(s)
		if p.Seated && !wasSeated {
			slog.Debug("couch player seated", "seat", p.Seat+1)
		}
	}
	switch now := p.client.now; {
	case now.Before(p.retryAt):
	case p.game == nil:
		p.retryAt = now.Add(seatRetryInterval)
		if err := p.askForSeat(s); !now.Before(p.giveUpAt) {
			return err
		}
	case !p.Seated:
		return s.Status.Refusals[p.index]
	case s.phase == InLobby && s.World().Seats[p.Seat].AtResults:
		p.retryAt = now.Add(resendInterval)
		p.Send(world.Command{Kind: world.LeaveResults})
	}
	return nil
}

func (p *Player) askForSeat(s *Session) error {
	profile, err := claimSavedPlayer(p.client.options.Folder, p.savedNumber)
	if err != nil {
		return err
	}
	index, err := s.game.AddPlayer(p.client.couchPlayerOf(profile, s.World().Rules))
	if err != nil {
		profile.Release()
		return err
	}
	p.Profile, p.savedNumber = profile, profile.Number()
	p.recordAsCouchPlayer(s.game, index)
	return nil
}

// couchPlayerOf is what a saved player joins with.
func (c *Client) couchPlayerOf(profile *save.Player, rules *data.Rules) world.Player {
	c.profiles.add(profile)
	settings, progress := c.options.Folder.SettingsFile().Load(), profile.Progress()
	return world.Player{
		Key: publicKey(profile), Name: profile.Name(settings), Class: profile.Class(settings), Upgrades: progress.WorldUpgrades(rules),
		PicksClass: c.options.LatecomersPickClass,
	}
}

// recordAsCouchPlayer runs the player's recorder, and releases their profile when that ends.
func (p *Player) recordAsCouchPlayer(game *sessionrunner.Game, index int) {
	profile, recorder := p.Profile, p.bindToGame(game, index, p.Profile.SaveClass)
	p.client.background.Go(func() {
		defer profile.Release()
		recorder.run()
	})
}

func claimSavedPlayer(folder save.Folder, number int) (*save.Player, error) {
	if number == FirstFree {
		return folder.ClaimPlayer(), nil
	}
	return folder.ClaimPlayerNumber(number)
}
