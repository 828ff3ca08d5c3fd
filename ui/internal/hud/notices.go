package hud

import (
	"fmt"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// controlsFor is how long the controls are shown at the start of a run.
const controlsFor = 8 * fixed.Second

func (h *HUD) drawNotices(news []widget.Banner) {
	c := h.Canvas
	room := noticeBox(c.Bounds())
	if c.Now < h.boss.until {
		room = canvas.Box(room.Min.X, warningBox(c.Bounds()).Max.Y+2, room.Dx(), widget.BannerHeight)
	} else {
		h.headline.draw(c, &room)
	}
	for _, banner := range append([]widget.Banner{h.plight(), h.pauseVotes()}, news...) {
		if banner.Text != "" && room.Dy() >= widget.BannerHeight {
			banner.Draw(c, canvas.CutTop(&room, widget.BannerHeight+2))
		}
	}
	line := canvas.Box(0, footBox(c.Bounds()).Min.Y-22, c.Bounds().Dx(), widget.HintsHeight)
	widget.ShadedHints(c, line, h.controls()...)
}

// controls are shown to a spectator, and to a player at the start of a run.
func (h *HUD) controls() []widget.Hint {
	w, move := h.View.Confirmed, h.Keys.Prompt(input.Up, input.Left, input.Down, input.Right)
	ping := widget.Hint{Key: h.Keys.Prompt(input.Ping), Does: "Ping, or hold to chat"}
	switch {
	case h.UnderMenu:
	case h.spectating():
		follow := widget.Hint{Key: h.Keys.Prompt(input.Next), Does: "Next teammate"}
		if h.focus.Roam != nil {
			follow.Does = "Follow " + w.Seats[h.focus.Follow].Name.String()
		}
		return []widget.Hint{follow, {Key: move, Does: "Free camera"}, ping}
	case w.Run.Clock-w.Run.StartAt < controlsFor*w.Pace() && h.hero().Alive() && !h.cards.showing():
		return []widget.Hint{
			{Key: move, Does: "Move: you strike the way you face, automatically"}, {Key: "Left mouse", Does: "Hold to aim"},
			ping, {Key: h.Keys.Prompt(input.Back), Does: "Menu"},
		}
	}
	return nil
}

// plight says why the player cannot play as usual, or soon will not. It is empty if all is well.
func (h *HUD) plight() widget.Banner {
	w := h.View.Confirmed
	hero, presence := &w.Heroes[h.Seat], &w.Rules.Presence
	switch {
	case hero.State == world.NoHero:
		return widget.Banner{Glyph: "glyph/clock", Ink: canvas.Info, Text: "Too late to drop in: you play the next run." + h.watching()}
	case hero.State == world.Dead && w.Run.BossRevives:
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen, until the next boss does." + h.watching()}
	case hero.State == world.Dead && !w.Pays():
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen." + h.watching()}
	case hero.State == world.Dead:
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen, but still earn coins." + h.watching()}
	case hero.Away:
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Gold, Text: "You were taken off the map for idling. Move to rejoin."}
	case hero.Downed() && hero.Rescue > 0:
		return widget.Banner{Glyph: "glyph/heart", Ink: canvas.Good, Text: w.Seats[hero.Rescuer].Name.String() + " is reviving you"}
	case hero.Downed():
		return widget.Banner{Glyph: "glyph/downed", Ink: canvas.Bad, Text: fmt.Sprintf(
			"You are down! A friend has %ds to revive you. %s calls for help.", secondsLeft(w, hero.DownedFor), h.Keys.Prompt(input.Ping))}
	case w.IsAFK(hero):
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Bad, Text: fmt.Sprintf(
			"You are idle and earn nothing. Move within %ds to stay in the run.", (presence.AFKRemoval - hero.IdleFor).Seconds().Ceil())}
	case hero.IdleFor >= presence.AFKWarning:
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Gold, Text: fmt.Sprintf(
			"Still there? Move within %ds to keep earning coins.", (presence.AFKFlag - hero.IdleFor).Seconds().Ceil())}
	}
	for id := range (w.HeroesWhere((*world.Hero).Downed) & w.TeamOf(h.Seat)).All() {
		if name := w.Seats[id].Name.String(); w.Heroes[id].Rescue == 0 {
			return widget.Banner{Glyph: "glyph/downed", Ink: canvas.Bad, Text: name + " is down! Stand beside them to revive them."}
		}
	}
	return widget.Banner{}
}

func (h *HUD) watching() string {
	if h.focus.Roam != nil {
		return ""
	}
	return " Watching " + h.View.Confirmed.Seats[h.focus.Follow].Name.String() + "."
}

// pauseVotes tells a player who is still fighting that others are waiting in the menu.
func (h *HUD) pauseVotes() widget.Banner {
	w := h.View.Confirmed
	voters := w.Humans() & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
	if voters == 0 || voters.Has(h.Seat) {
		return widget.Banner{}
	}
	return widget.Banner{Glyph: "glyph/clock", Ink: canvas.Info, Text: fmt.Sprintf(
		"%d of %d want a pause. %s agrees.", voters.Count(), w.Humans().Count(), h.Keys.Prompt(input.Back))}
}
