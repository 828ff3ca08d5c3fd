package hud

import (
	"fmt"
	"image"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// drawNotices stacks the most urgent first, and leaves out what would reach the hero. It returns
// the room that it took.
func (h *HUD) drawNotices(banners []widget.Banner) image.Rectangle {
	c := h.Canvas
	box := noticeBox(c.Bounds())
	if h.View.Confirmed.Mode().HUD == data.ScoreHUD {
		box.Min.Y = h.matchNoticesTop()
	}
	area := box
	switch {
	case h.View.Confirmed.WaitingFor == 0:
		h.matchFeed.announcer.Draw(c, h.confirmedMatch(), &area, h.sharedViewOpacity)
		h.drawStackedBanner(h.crystalAlarmBanner(), &area, canvas.AlignCenter)
		h.drawStackedBanner(h.playerStatusBanner(), &area, canvas.AlignCenter)
		h.headline.draw(c, &area, h.panelOpacity)
		h.drawStackedBanner(h.pauseVotesBanner(), &area, canvas.AlignCenter)
	case !h.UnderMenu:
		h.drawWaitingPanel(&area)
	}
	for _, banner := range banners {
		h.drawStackedBanner(banner, &area, canvas.AlignCenter)
	}
	h.drawTutorialHint(&area)
	switch {
	case !h.isSpectating() || h.UnderMenu:
	case h.View.Confirmed.Mode().HUD == data.ScoreHUD:
		h.drawWatchHint()
	default:
		h.drawSpectatorHints()
	}
	return canvas.CutTop(&box, box.Dy()-area.Dy())
}

func (h *HUD) drawTutorialHint(area *image.Rectangle) {
	if !h.UnderMenu && h.ping.wheel == nil && h.View.Confirmed.WaitingFor == 0 {
		h.drawStackedBanner(h.tutorial.Banner(), area, canvas.AlignCenter)
	}
}

func (h *HUD) drawSpectatorHints() {
	follow := widget.Hint{Key: h.Keys.Prompt(input.Next), Label: "Next teammate"}
	if h.focus.FreeCamera != nil {
		follow.Label = "Follow " + h.View.Confirmed.Seats[h.focus.Follow].Name.String()
	}
	widget.DrawShadedHints(h.Canvas, hintsBox(h.Canvas.Bounds()), follow,
		widget.Hint{Key: h.Keys.Prompt(input.Up, input.Left, input.Down, input.Right), Label: "Free camera"},
		widget.Hint{Key: h.Keys.Prompt(input.Ping), Label: "Ping, or hold to chat"})
}

// playerStatusBanner says why the player cannot play as usual, or soon will not. It is empty if all is well.
func (h *HUD) playerStatusBanner() widget.Banner {
	w := h.View.Confirmed
	hero, presence := &w.Heroes[h.Seat], &w.Rules.Presence
	switch {
	case hero.State == world.NoHero:
		return widget.Banner{Glyph: "glyph/clock", Color: canvas.Info, Text: "Too late to drop in: you play the next run." + h.watchingSuffix()}
	case h.awaitsRespawn(): // which has a panel of its own
		return widget.Banner{}
	case hero.State == world.Dead && w.Run.BossRevives:
		return widget.Banner{Glyph: "glyph/skull", Color: canvas.Plain, Text: "You have fallen, until the next boss does." + h.watchingSuffix()}
	case hero.State == world.Dead && !w.PaysCoins():
		return widget.Banner{Glyph: "glyph/skull", Color: canvas.Plain, Text: "You have fallen." + h.watchingSuffix()}
	case hero.State == world.Dead && w.IsAFK(hero):
		return widget.Banner{Glyph: "glyph/away", Color: canvas.Bad, Text: "You fell while idle, and earn nothing until you move the camera."}
	case hero.State == world.Dead:
		return widget.Banner{Glyph: "glyph/skull", Color: canvas.Plain, Text: "You have fallen, but still earn coins." + h.watchingSuffix()}
	case hero.Away:
		return widget.Banner{Glyph: "glyph/away", Color: canvas.Gold, Text: "You were taken off the map for idling. Move to rejoin."}
	case hero.Downed() && hero.RescueProgress > 0:
		return widget.Banner{Glyph: "glyph/heart", Color: canvas.Good, Text: w.Seats[hero.Rescuer].Name.String() + " is reviving you"}
	case hero.Downed():
		return widget.Banner{Glyph: "glyph/downed", Color: canvas.Bad, Text: fmt.Sprintf(
			"You are down! A friend has %ds to revive you. %s calls for help.", w.RealSeconds(hero.DownedTimer), h.Keys.Prompt(input.Ping))}
	case hero.IdleTicks >= presence.AFKWarning && !w.Mode().PaysCoins:
		return widget.Banner{Glyph: "glyph/away", Color: canvas.Gold, Text: fmt.Sprintf(
			"Still there? Move within %ds to stay in the match.", (presence.AFKRemoval - hero.IdleTicks).Seconds().Ceil())}
	case w.IsAFK(hero):
		return widget.Banner{Glyph: "glyph/away", Color: canvas.Bad, Text: fmt.Sprintf(
			"You are idle and earn nothing. Move within %ds to stay in the run.", (presence.AFKRemoval - hero.IdleTicks).Seconds().Ceil())}
	case hero.IdleTicks >= presence.AFKWarning:
		return widget.Banner{Glyph: "glyph/away", Color: canvas.Gold, Text: fmt.Sprintf(
			"Still there? Move within %ds to keep earning coins.", (presence.AFKFlag - hero.IdleTicks).Seconds().Ceil())}
	}
	return h.rescueBanner()
}

func (h *HUD) watchingSuffix() string {
	if h.focus.FreeCamera != nil || h.View.Confirmed.Mode().HUD == data.ScoreHUD {
		return ""
	}
	return " Watching " + h.View.Confirmed.Seats[h.focus.Follow].Name.String() + "."
}

// pauseVotesBanner tells a player who is still fighting that others are waiting in the menu.
func (h *HUD) pauseVotesBanner() widget.Banner {
	w := h.View.Confirmed
	voters := w.HumanSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
	if voters == 0 || voters.Has(h.Seat) {
		return widget.Banner{}
	}
	return widget.Banner{Glyph: "glyph/clock", Color: canvas.Info, Text: fmt.Sprintf(
		"%d of %d want a pause. %s agrees.", voters.Count(), w.HumanSeats().Count(), h.Keys.Prompt(input.Menu))}
}
