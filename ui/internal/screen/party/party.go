// Package party is what a seated player does about the others: invite, befriend or mute them and, as
// their leader, send them away or hand over.
//
// Party.Update and Party.FollowVoices watch the world in each tick, on any screen, and turn its changes
// into news and volumes. The Players sheet is the roster files, and the invite code is invite.go.
package party

import (
	"altair/game/view"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/config"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// Config is a window's stay in a session. What it points to is kept up to date by the window.
type Config struct {
	*menu.Context
	View              *view.View
	Status            *live.Status
	Seat              *world.SeatID
	SendCommand       func(world.Command)
	AnswerJoinRequest func(machine world.Key, admit bool) // a request to join
	ShowBanner        func(widget.Banner)

	Player *save.Player
	// Settings are changed only through Change.
	Settings       *config.Settings
	ChangeSettings func(func(*config.Settings))

	DrawFooter func(hints ...widget.Hint) // with the news beside them
}

// Party lasts as long as its session. Its methods need the player to be seated.
type Party struct {
	Config
	// Voices is as of the latest FollowVoices.
	Voices widget.VoiceStatus

	volumes      peerVolumes
	voiceEnabled bool // this machine has voice on
	voiceTips    shownVoiceTips

	friendRequests friendRequests
	clipboard      clipboardCopy
	shownRequest   invite.JoinRequest
	previous       *lobbyState // nil before the first look
	lastPublicCode string      // the latest code that strangers could see
}

// New is the party of a session that is being entered.
func New(config Config) *Party {
	return &Party{Config: config, friendRequests: friendRequests{sent: map[world.Key]bool{}}, volumes: newPeerVolumes(config.Player)}
}

func (p *Party) world() *world.World { return p.View.Confirmed }

func (p *Party) isLeader() bool { return p.world().IsLeader(*p.Seat) }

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
