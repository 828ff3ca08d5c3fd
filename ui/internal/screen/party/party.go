// Package party has a seated player's actions on the others: inviting, befriending and muting them and,
// as the leader, kicking them or handing over.
//
// Party.Update and Party.UpdateVoices run in each tick, on any screen, and turn changes in the world into
// banners and volumes. screen.go is the Players screen, and invite.go is the bar with the invite code.
package party

import (
	"image/color"
	"log/slog"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// Config connects a Party to its session. The window keeps the values that it points to up to date.
type Config struct {
	*menu.Context
	View              *view.View
	Status            *sessionrunner.Status
	Seat              *world.SeatID
	SendCommand       func(world.Command)
	AnswerJoinRequest func(machine world.Key, admit bool)
	ShowBanner        func(widget.Banner)

	Player *save.Player
	// Settings are changed only through ChangeSettings.
	Settings       *config.Settings
	ChangeSettings func(func(*config.Settings))

	DrawFooter func(hints ...widget.Hint) // draws the banners beside the hints
}

// Party lasts as long as its session. Call its methods only while the player is seated.
type Party struct {
	Config
	// Voices is set by UpdateVoices.
	Voices widget.VoiceStatus

	voiceEnabled bool // on this machine
	voiceTips    shownVoiceTips
	metInPublic  map[world.Key]bool    // has an entry for every machine seen so far
	gains        map[world.Key]float64 // never changed in place, since the voice chat keeps it
	nextGains    map[world.Key]float64 // scratch, so that a tick with no change allocates nothing

	// A host can write anything into the world, so a friend is saved only if this player really pressed Add friend.
	friendRequestsSent      map[world.Key]bool
	friendRequestsAnnounced [data.MaxSeats]world.Key // the last player at each seat whose request got a banner

	clipboard      clipboardCopy
	shownRequest   signalling.JoinRequest
	previous       *lobbyState // nil until the first Update
	lastPublicCode string      // the last code that was listed publicly
}

func New(config Config) *Party {
	return &Party{Config: config, friendRequestsSent: map[world.Key]bool{}, metInPublic: map[world.Key]bool{}, nextGains: map[world.Key]float64{}}
}

func (p *Party) world() *world.World { return p.View.Confirmed }

func (p *Party) isLeader() bool { return p.world().IsLeader(*p.Seat) }

func (p *Party) otherHumans() world.SeatSet { return p.world().HumanSeats() &^ p.Seat.AsSet() }

// Update is called in each tick, on any screen.
func (p *Party) Update() {
	if !p.Status.Online {
		return
	}
	if p.world().Settings.Visibility == world.Public {
		p.lastPublicCode = p.Status.Code.String()
	}
	p.clipboard.pollResult(p.Canvas.Now)
	p.updateFriendRequests()
	p.announceChanges()
}

// lobbyState holds the facts whose changes get a banner, but that have no world event.
type lobbyState struct {
	locked bool
	public bool
	code   world.InviteCode
	leader world.Key // only on a server; elsewhere the host leads, and a change of host has an event
	party  session.PartyState

	othersFinished bool
	wipedRunStamp  uint64 // identifies the last run in which this player saw a wipe
}

// ShowMessageBanner shows a banner.
func (p *Party) ShowMessageBanner(glyph string, clr color.RGBA, id msg.ID, args ...any) {
	slog.Debug("banner", "text", i18n.English(id, args...))
	p.ShowBanner(widget.Banner{Glyph: glyph, Color: clr, Text: i18n.T(id, args...)})
}

func (p *Party) leaderSeat() *world.Seat {
	w := p.world()
	if id, isSeated := w.LeaderSeat(); isSeated {
		return &w.Seats[id]
	}
	return &w.Seats[*p.Seat]
}

func (p *Party) announceChanges() {
	w, previous := p.world(), p.previous
	current := lobbyState{
		locked: w.Admission.Locked, public: w.Settings.Visibility == world.Public, code: w.Admission.Code,
		party: p.Status.Party, othersFinished: p.Status.OthersFinished,
	}
	if w.Run.Outcome == world.Wiped {
		current.wipedRunStamp = w.Run.Stamp
	} else if previous != nil && previous.wipedRunStamp != w.Run.Stamp {
		current.wipedRunStamp = previous.wipedRunStamp
	}
	if w.IsDedicated() {
		current.leader = p.leaderSeat().Key
	}
	if p.previous = &current; previous == nil {
		return
	}
	announceIf := func(changed bool, glyph string, id msg.ID, args ...any) {
		if changed {
			p.ShowMessageBanner(glyph, canvas.Plain, id, args...)
		}
	}
	newLeader, newParty := current.leader != previous.leader, current.party != previous.party
	announceIf(current.locked && !previous.locked, "glyph/lock", "party.now_locked")
	announceIf(previous.locked && !current.locked, "glyph/check", "party.now_unlocked")
	announceIf(current.public && !previous.public, "glyph/away", "party.now_public")
	announceIf(current.code != previous.code, "glyph/lock", "party.code_changed")
	announceIf(newLeader && p.isLeader(), "glyph/crown", "party.you_lead")
	announceIf(newLeader && !p.isLeader(), "glyph/crown", "party.other_leads", widget.SeatName(p.leaderSeat()))
	announceIf(newParty && current.party == session.Reunited, "glyph/check", "party.reunited")
	announceIf(newParty && current.party == session.Split && !current.othersFinished, "glyph/signal", "party.split")
	announceIf(current.othersFinished && !previous.othersFinished, "glyph/signal", "party.others_finished")
	announceIf(w.InRun() && previous.wipedRunStamp != 0 && previous.wipedRunStamp == w.Run.Stamp, "glyph/heart", "party.not_wiped")
}

type friendStatus uint8

const (
	notFriends friendStatus = iota
	requestSent
	requestReceived
	alreadyFriends
)

// friendRequestsWith reports which of the two players' requests are in the world.
func (p *Party) friendRequestsWith(other world.SeatID) (sent, received bool) {
	seats := &p.world().Seats
	return seats[*p.Seat].FriendOffers.Has(other), seats[other].FriendOffers.Has(*p.Seat)
}

func (p *Party) friendStatusWith(other world.SeatID) friendStatus {
	key := p.world().Seats[other].Key
	sent, received := p.friendRequestsWith(other)
	switch {
	case sent && p.friendRequestsSent[key]:
		return requestSent
	case p.Player.IsFriend(key) && (sent || !received): // a friend who sends a new request has lost this player from their list
		return alreadyFriends
	case received:
		return requestReceived
	}
	return notFriends
}

func (p *Party) sendFriendRequest(key world.Key) {
	p.friendRequestsSent[key] = true
	p.SendCommand(world.Command{Kind: world.OfferFriendship, Player: world.Player{Key: key}})
}

func (p *Party) updateFriendRequests() {
	friends := p.Player.Friends()
	for id := range p.otherHumans().All() {
		seat := &p.world().Seats[id]
		renamed := slices.IndexFunc(friends, func(f save.Friend) bool { return f.Key == seat.Key && f.Name != seat.Name })
		switch sent, received := p.friendRequestsWith(id); {
		case sent && received && p.friendRequestsSent[seat.Key]:
			delete(p.friendRequestsSent, seat.Key)
			p.saveFriend(seat, "party.now_friends", widget.SeatName(seat))
		case received && !sent && p.friendRequestsAnnounced[id] != seat.Key:
			p.friendRequestsAnnounced[id] = seat.Key
			p.ShowMessageBanner("glyph/heart", canvas.Gold, "party.friend_request", widget.SeatName(seat))
			p.Sounds.Play(cue.Pick)
		case renamed >= 0:
			p.saveFriend(seat, "party.friend_renamed", friends[renamed].Name.String(), widget.SeatName(seat))
		}
	}
}

func (p *Party) saveFriend(friend *world.Seat, banner msg.ID, args ...any) {
	if err := p.Player.AddFriend(friend.Key, friend.Name); err != nil {
		p.ShowMessageBanner("glyph/heart", canvas.Bad, "common.verbatim", err)
		return
	}
	p.ShowMessageBanner("glyph/heart", canvas.Good, banner, args...)
}
