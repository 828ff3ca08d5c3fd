// Package gathering is the screen over a continued run while it stands still. It shows who is back and who is missing, until the
// leader goes on.
package gathering

import (
	"image"
	"image/color"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/session"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

const (
	columns    = 2
	tileHeight = widget.FramedPortraitSize + 4
	noteHeight = 2*canvas.LineHeight + widget.Gap
)

type screen struct {
	*menu.Context
	session *sessionui.Session
	shared  menuentries.Shared
	form    widget.Form

	dialog       menu.Dialog // its body has the players
	note, invite image.Rectangle
}

// New closes by itself when the run goes on.
func New(ctx *menu.Context, session *sessionui.Session, shared menuentries.Shared) menu.Overlay {
	return &screen{Context: ctx, session: session, shared: shared}
}

func (*screen) Name() string { return "gathering" }

func (*screen) IsOverlay() {}

func (s *screen) shownSeats() world.SeatSet {
	w := s.session.World()
	return w.OccupiedSeats() | w.AbsentSeats()
}

func (s *screen) rows() int { return (int(s.shownSeats().Count()) + columns - 1) / columns }

func (s *screen) layOut() {
	const width, frame = 480, 66
	inviteHeight := 0
	if s.session.Status.Online {
		inviteHeight = widget.DockHeight + widget.Gap
	}
	s.dialog = s.LayOutDialog(width, frame+s.rows()*(tileHeight+widget.Gap)+noteHeight+inviteHeight)
	s.note = canvas.CutBottom(&s.dialog.Body, noteHeight)
	s.invite = canvas.CutBottom(&s.dialog.Body, max(inviteHeight-widget.Gap, 0))
}

func (s *screen) entries() []menu.Entry {
	var goOn []menu.Entry
	if s.session.IsLeader() {
		goOn = []menu.Entry{{Icon: "icon/menu-play", Label: "saved_run.go_on", OnSelect: s.goOn}}
	}
	leave := menu.Entry{Icon: "icon/menu-join", Label: "entry.leave", OnSelect: s.session.Leave}
	return slices.Concat(goOn, s.session.PartyEntries(), []menu.Entry{s.shared.Settings(), leave})
}

func (s *screen) goOn() {
	if s.session.World().CanGoOn() {
		s.session.Player.Send(world.Command{Kind: world.GoOn})
	} else {
		s.Sounds.Play(cue.Error)
	}
}

func (s *screen) Update(in *input.State) bool {
	if !s.session.World().Run.IsGathering {
		return false
	}
	s.layOut()
	s.form.Begin(in, s.Sounds)
	entries := s.entries()
	for i, entry := range entries {
		if s.form.IconButton(s.dialog.ButtonRect(i, len(entries)), entry.Icon, entry.Label, entry.Args...) {
			entry.OnSelect()
		}
	}
	if s.session.Status.Online {
		s.session.Party.UpdateInvite(&s.form, s.invite)
	}
	if s.BackPressed(in) {
		s.form.Focus = len(entries) - 1
	}
	return true
}

func (s *screen) Draw() {
	c, w := s.Canvas, s.session.World()
	c.DimWindow(menu.BackdropDim)
	s.dialog.Draw(c, i18n.T("saved_run.gathering", i18n.Content(w.Stage().Name), w.Run.Clock.String()))
	for i, id := range slices.Collect(s.shownSeats().All()) {
		line := canvas.Box(s.dialog.Body.Min.X, s.dialog.Body.Min.Y+i/columns*(tileHeight+widget.Gap), s.dialog.Body.Dx(), tileHeight)
		s.drawPlayer(canvas.Column(line, i%columns, columns, widget.Gap), id)
	}
	if s.session.Status.Online {
		s.session.Party.DrawInvite(c, s.invite)
	}
	note, clr := s.advice()
	widget.DrawCenteredParagraph(c, s.note, canvas.Body.WithColor(clr), i18n.T(note))
	s.form.Draw(c)
	hints := s.FormHints(&s.form, "entry.leave")
	if s.missingFromCouch() != 0 {
		hints = append(hints, s.session.Devices.JoinHints()...)
	}
	s.session.DrawFooter(hints...)
}

// missingFromCouch is the absent players who last played at this machine.
func (s *screen) missingFromCouch() world.SeatSet {
	w := s.session.World()
	machine := w.Seats[s.session.Player.Seat].Machine
	return w.AbsentSeats() & w.SeatsWhere(func(seat *world.Seat) bool { return seat.Machine == machine })
}

func (s *screen) advice() (msg.ID, color.RGBA) {
	switch w := s.session.World(); {
	case w.HasSeenRunEnd(s.session.Player.Seat):
		return "saved_run.you_watch", canvas.Amber
	case s.session.Status.OthersFinished:
		return "saved_run.others_finished", canvas.Amber
	case s.session.IsBehindOwnCopy():
		return "saved_run.own_is_later", canvas.Amber
	case s.session.Status.Party == session.Split:
		return "saved_run.other_copy", canvas.Amber
	case s.missingFromCouch() != 0:
		return "saved_run.couch_missing", canvas.Plain
	case !w.CanGoOn():
		return "saved_run.nobody_standing", canvas.Amber
	case !s.session.IsLeader():
		return "saved_run.leader_goes_on", canvas.Plain
	case w.AbsentSeats() != 0:
		return "saved_run.friends_missing", canvas.Plain
	}
	return "saved_run.all_back", canvas.Good
}

func (s *screen) drawPlayer(tile image.Rectangle, id world.SeatID) {
	c, w := s.Canvas, s.session.World()
	seat, clr, nameColor := &w.Seats[id], widget.HeroColor(c, w, id), canvas.Bright
	glyph, status, statusColor := "glyph/check", msg.ID("saved_run.back"), canvas.Good
	if !seat.IsOccupied() {
		glyph, status, statusColor = "glyph/away", "saved_run.missing", canvas.Amber
		clr, nameColor = canvas.Mix(canvas.Dark, clr, 0.4), canvas.Muted
	}
	c.DrawRaisedTile(tile, canvas.Mix(canvas.Dark, clr, 0.12), canvas.Mix(canvas.Dark, clr, 0.5))
	tile = tile.Inset(2)
	widget.DrawClassPicture(c, &tile, &w.Rules.Classes[seat.Class], clr)
	tile = tile.Inset(widget.Gap)

	top, bottom := canvas.Row(tile, 0, 2, 0), canvas.Row(tile, 1, 2, 0)
	c.DrawInlineRight(&top, canvas.Body.WithColor(statusColor), i18n.T(status))
	c.DrawSprite(canvas.CutRight(&top, widget.GlyphSize+2), glyph)
	c.DrawText(top, canvas.Body.WithColor(nameColor), c.Shorten(top, widget.SeatName(seat)))
	c.DrawText(bottom, canvas.Body.WithColor(canvas.Gold), describeHero(w, &w.Heroes[id]))
}

func describeHero(w *world.World, h *world.Hero) string {
	class := i18n.Content(w.Rules.Classes[h.Class].Name)
	switch h.State {
	case world.NoHero:
		return i18n.T("saved_run.watches")
	case world.Downed:
		return i18n.T("saved_run.downed_hero", class, h.Level)
	case world.Dead:
		return i18n.T("saved_run.dead_hero", class, h.Level)
	}
	return i18n.T("saved_run.hero", class, h.Level, h.HP.Ceil())
}
