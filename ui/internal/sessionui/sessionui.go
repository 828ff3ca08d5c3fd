// Package sessionui holds the parts of a client.Session's UI that every screen uses: its sound effects, its
// announcements, the party, and the scene of its latest run. The lobby, run, pause and results screens share one.
package sessionui

import (
	"log/slog"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render"
	"altair/render/sound/cue"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/devices"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/nightrecap"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/widget"
)

// Session adds the UI's state to a client.Session.
type Session struct {
	*client.Session
	Party   *party.Party
	Devices *devices.Devices
	// Settings are changed only through ChangeSettings.
	Settings       *config.Settings
	ChangeSettings func(func(*config.Settings))

	// The run screen sets these. Scene is nil before the first run.
	Scene *render.Scene
	Focus render.Focus

	ctx       *menu.Context
	stateCues cue.StateWatcher
	news      widget.Feed
	announced map[*client.Player]announced
	rematchAt fixed.Ticks // of the rematch that was last announced
}

func New(
	ctx *menu.Context, session *client.Session, d *devices.Devices, settings *config.Settings, change func(func(*config.Settings)),
) *Session {
	s := &Session{Session: session, Devices: d, Settings: settings, ChangeSettings: change, ctx: ctx, announced: map[*client.Player]announced{}}
	s.Party = party.New(party.Config{
		Context: ctx, View: &s.View, Status: &s.Status, Seat: &s.Player.Seat, Player: s.Player.Profile,
		SendCommand: s.Player.Send, AnswerJoinRequest: s.AnswerJoinRequest, Settings: settings, ChangeSettings: change,
		ShowBanner: func(banner widget.Banner) { s.news.Add(ctx.Canvas.Now, banner) }, DrawFooter: s.DrawFooter,
	})
	return s
}

// loggedEvents are logged so that UI driver scripts can wait for them.
var loggedEvents = map[world.EventKind]string{
	world.Pinged: "ping", world.Chatted: "chat", world.LeveledUp: "level-up",
	world.CardTaken: "card", world.HeroDowned: "downed", world.HeroRevived: "revived",
	world.PerkTaken: "perk", world.BondFormed: "bond",
	world.PlayerSteppedAway: "stepped-away", world.PlayerCameBack: "came-back",
	world.HeroDied: "died", world.WispGathered: "wisp-gather", world.WispGave: "wisp-give", world.WispChilled: "wisp-chill",
	world.WispMarked: "wisp-mark", world.HeroCaughtUp: "caught-up",
}

// Update plays and announces what happened in the client's latest Update. The player must be seated.
func (s *Session) Update() {
	s.stateCues.Update(s.ctx.Sounds, s.World(), s.Player.Seat)
	for i := range s.Events {
		e := &s.Events[i]
		if s.isAudible(e) {
			s.ctx.Sounds.PlayEvent(s.World(), s.listenerFor(e), e)
		}
		s.announceEvent(e)
		if kind, logged := loggedEvents[e.Kind]; logged {
			slog.Debug("event", "kind", kind, "seat", e.Seat+1)
		}
	}
	s.announceRefusals()
	s.announceRematch()
	for _, p := range s.Players() {
		s.announceProgress(p)
	}
	s.Party.Update()
}

// isAudible spares a player who is picking a class the noise of the fight.
func (s *Session) isAudible(e *world.Event) bool {
	return !s.World().Seats[s.Player.Seat].Choosing || e.Kind == world.Chatted || e.Kind == world.PlayerJoined || e.Kind == world.PlayerLeft
}

// listenerFor picks one player to hear an event for the whole couch: whoever it is about, or else the nearest.
func (s *Session) listenerFor(e *world.Event) cue.Listener {
	w, local := s.View.World, s.LocalSeats()
	switch nearest := w.NearestHero(local&w.SeatsOnMap(), e.Pos); {
	case local.Count() > 1 && nearest != nil && local.Has(e.Seat):
		return cue.Listener{Seat: e.Seat, Pos: nearest.Pos}
	case local.Count() > 1 && nearest != nil:
		return cue.Listener{Seat: nearest.Seat, Pos: nearest.Pos}
	case s.Focus.FreeCamera != nil: // a spectator hears from the camera, but keeps their own seat
		return cue.Listener{Seat: s.Player.Seat, Pos: *s.Focus.FreeCamera}
	default:
		return cue.Listener{Seat: s.Player.Seat, Pos: w.Heroes[s.Focus.Follow].Pos}
	}
}

// DrawScene paints the latest run over the whole window, if there has been one.
func (s *Session) DrawScene(f menu.Frame) {
	if s.Scene != nil {
		s.Scene.SceneOptions = s.Settings.SceneOptions
		s.Scene.Draw(f.Window, s.FrameView(), s.Focus, f.Elapsed)
	}
}

// OpenRecap shows the night so far.
func (s *Session) OpenRecap(title msg.ID) {
	profile := s.Player.Profile
	recaps := nightrecap.Factory{Context: s.ctx, Rules: s.World().Rules, PictureDir: profile.PicturesDir()}
	s.ctx.Open(recaps.NewTonight(title, s.Night(), profile.History().WholeNight))
}

// PartyEntries is the Players button, which an offline game lacks.
func (s *Session) PartyEntries() []menu.Entry {
	if !s.Status.Online {
		return nil
	}
	return []menu.Entry{s.Party.MenuEntry()}
}
