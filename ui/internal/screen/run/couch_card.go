package run

import (
	"image"
	"slices"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/hud"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/pause"
	"altair/ui/internal/widget"
)

// controlsDuration is how long a couch player's controls are shown once they have a hero.
const controlsDuration = 10 * fixed.Second

// isChoosing reports whether a couch player has yet to drop in. Until then they have a card and no HUD.
func (s *Screen) isChoosing(p *client.Player) bool {
	return p != s.session.Player && s.session.World().Seats[p.Seat].Choosing
}

// updateChoosingPlayers lets couch players pick a class while the others play on.
func (s *Screen) updateChoosingPlayers(all *input.State) {
	for _, p := range s.session.Players() {
		if !s.isChoosing(p) {
			continue
		}
		in := s.session.Devices.InputOf(p, all)
		if p.CycleClass(s.session.World(), in.Repeated.Axis(action.Left, action.Right)) {
			s.Sounds.Play(cue.Move)
		}
		if in.Consume(action.Accept) {
			p.SetReady(true)
			s.Sounds.Play(cue.Accept)
		} else if s.BackPressed(in) {
			p.Leave()
		}
	}
}

// holdControlsUnderMenu restarts the time for reading the controls while a menu hides them, as when a party gathers to continue a run.
func (s *Screen) holdControlsUnderMenu(v *playerView) {
	if v.hud.UnderMenu && s.Canvas.Now < v.controlsUntil {
		v.controlsUntil = s.Canvas.Now + controlsDuration
	}
}

// showsControls gives way to the player's cards, which name their own keys.
func (s *Screen) showsControls(p *client.Player) bool {
	i := slices.IndexFunc(s.views, func(v *playerView) bool { return v.player == p })
	hero := &s.session.World().Heroes[p.Seat]
	return i > 0 && s.Canvas.Now < s.views[i].controlsUntil && hero.Alive() && !hero.Offer.IsOpen() && !s.views[i].hud.UnderMenu
}

// drawCouchCards draws a card for each couch player who is picking a class or has just arrived. They are side by side, and clear
// of the heroes.
func (s *Screen) drawCouchCards() {
	const width, height, footerHeight = 180, 66, 64
	players := slices.DeleteFunc(s.session.Players(), func(p *client.Player) bool { return !s.isChoosing(p) && !s.showsControls(p) })
	if len(players) == 0 || s.views[0].hud.UnderMenu {
		return
	}
	window := s.Canvas.Bounds()
	switch {
	case s.isSplit() && len(s.views) > 2: // the heroes are in the middle of each quarter
	case slices.ContainsFunc(s.views, func(v *playerView) bool { return s.session.World().Heroes[v.player.Seat].Offer.IsOpen() }):
		canvas.CutTop(&window, footerHeight) // level-up cards sit low
		window = canvas.CutTop(&window, height)
	default:
		canvas.CutBottom(&window, footerHeight)
		window = canvas.CutBottom(&window, height)
	}
	row := canvas.Centered(window, len(players)*(width+menu.PanelGap), height)
	for i, p := range players {
		s.drawCouchCard(canvas.Column(row, i, len(players), menu.PanelGap), p)
	}
}

func (s *Screen) drawCouchCard(box image.Rectangle, p *client.Player) {
	c, w := s.Canvas, s.session.World()
	own, clr := menu.Context{Keys: s.session.Devices.ReaderFor(p)}, widget.HeroColor(c, w, p.Seat)
	c.MarkOverlay(box)
	c.DrawRaisedTile(box, canvas.Dark, clr) // opaque, since it may cover the HUD's hints
	box = box.Inset(widget.Gap)
	title := canvas.CutTop(&box, 12)
	widget.DrawHeroMarker(c, canvas.CutLeft(&title, 14), w, p.Seat)
	c.DrawInline(&title, canvas.Body.WithColor(widget.NameColor(c, w, p.Seat)), widget.SeatName(&w.Seats[p.Seat]))
	if !s.isChoosing(p) {
		c.DrawText(title, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("couch.your_controls"))
		hints := couchControls(&own, w)
		for i, hint := range hints {
			widget.DrawHints(c, canvas.Row(box, i, len(hints), 0), hint...)
		}
		return
	}
	class, accept := &w.Rules.Classes[p.Class(w)], msg.ID("lobby.drop_in")
	if !w.CanDropIn(p.Seat) {
		accept = "lobby.watch"
	}
	c.DrawText(title, canvas.Body.WithColor(canvas.Gold).RightAligned(), i18n.Content(class.Name))
	widget.DrawClassPicture(c, &box, class, clr)
	canvas.CutLeft(&box, 2*widget.Gap)
	hints := []widget.Hint{own.Hint("hint.class", action.Left, action.Right), own.Hint(accept, action.Accept), own.Hint("entry.leave", action.Back)}
	for i, hint := range hints {
		hint.Draw(c, new(canvas.Row(box, i, len(hints), 0)))
	}
}

// couchControls lists, line by line, the controls that the game type uses on a player's own device.
func couchControls(own *menu.Context, w *world.World) [][]widget.Hint {
	mode, card := w.Mode(), action.ForNumberKey
	moving := []widget.Hint{own.Hint("pause.move", action.Up, action.Left, action.Down, action.Right)}
	if !own.Keys.OnPad() {
		moving[0].Key = i18n.T("couch.arrows")
	}
	if w.HasHeroDash() {
		moving = append(moving, widget.Hint{Key: hud.DashPrompt(own.Keys), Label: i18n.T("pause.dash")})
	}
	var fighting []widget.Hint
	for slot := range mode.Loadout.AimedWeapons {
		fighting = append(fighting, own.Hint(pause.WeaponLabels[slot], action.ForWeaponSlot(slot)))
	}
	if mode.Loadout.Cards {
		fighting = append(fighting, own.Hint("pause.take_card", card(0), card(1), card(2), card(3)))
	}
	return [][]widget.Hint{moving, fighting, {own.Hint("couch.ping", action.Ping), own.Hint("lobby.menu", action.Menu)}}
}
