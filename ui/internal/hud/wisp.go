package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"slices"
)

// lessonDuration is how long after a death the wisp's lessons stay, unless they are learnt sooner.
const lessonDuration = 25 * fixed.Second

// hasWisp reports whether the player is dead, and has a wisp.
func (ctx context) hasWisp() bool { return ctx.View.Confirmed.WispSeats().Has(ctx.Seat) }

// showsWisp reports whether the camera is on the player's wisp, and not on a friend whom it follows.
func (ctx context) showsWisp() bool { return ctx.hasWisp() && ctx.focus.Follow == ctx.Seat }

// ownWisp is from the predicted world, so that it answers the controls at once.
func (ctx context) ownWisp() *world.Wisp { return &ctx.View.World.Heroes[ctx.Seat].Wisp }

// followWisp keeps the camera on the wisp or its friend. Next sends the wisp to the nearest friend, and then to each in turn.
func followWisp(ctx context, t *tick) {
	w, focus := ctx.View.World, &t.shared.focus
	focus.Follow, focus.FreeCamera = w.WatchedBy(ctx.Seat), nil
	if living := w.LivingSeats(); living != 0 && t.in.Pressed.Has(action.Next) {
		friend := nextSeat(focus.Follow, living)
		if focus.Follow == ctx.Seat {
			friend = w.NearestHero(living, w.Heroes[ctx.Seat].Pos).Seat
		}
		ctx.Send(world.Command{Kind: world.FollowFriend, Value: uint8(friend)})
	}
}

// deadMenus opens the shop and the codex for a dead player, without the pause menu and its vote.
type deadMenus struct{}

// canOpenDeadMenus is false while someone at this machine is still fighting, since a menu would cover their view.
func canOpenDeadMenus(ctx context) bool {
	w := ctx.View.Confirmed
	return ctx.OpenShop != nil && ctx.ownHero().State == world.Dead && !ctx.awaitsRespawn() && !w.Run.Dawn.HasBegun() &&
		w.SeatsOf(w.Seats[ctx.Seat].Machine)&w.SeatsOnMap() == 0
}

// DeadMenuActions borrows two controls from the cards, which the dead never have: B and X on a keyboard, and two face buttons on a pad.
func DeadMenuActions(keys *input.Reader) (shop, codex action.Action) {
	if keys.OnPad() {
		return action.ForNumberKey(2), action.ForNumberKey(3)
	}
	return action.Banish, action.Skip
}

func (deadMenus) update(ctx context, t *tick) {
	switch shop, codex := DeadMenuActions(ctx.Keys); {
	case !canOpenDeadMenus(ctx) || ctx.wheelOpen:
	case t.in.Consume(shop):
		ctx.OpenShop()
	case t.in.Consume(codex):
		ctx.OpenCodex()
	}
}

func (deadMenus) draw(context, *drawSpace) {} // its keys are among the spectator's hints

func deadMenuHints(ctx context) []widget.Hint {
	if !canOpenDeadMenus(ctx) {
		return nil
	}
	shop, codex := DeadMenuActions(ctx.Keys)
	return []widget.Hint{ctx.Hint("entry.shop", shop), ctx.Hint("entry.codex", codex)}
}

// wispHints has the least important first, since a narrow window leaves those out.
func wispHints(ctx context) []widget.Hint {
	fly, follow := ctx.Hint("wisp.fly", action.Up, action.Left, action.Down, action.Right), ctx.Hint("wisp.follow", action.Next)
	if !ctx.showsWisp() {
		fly.Label, follow.Label = i18n.T("wisp.fly_again"), i18n.T("hud.next_teammate")
	}
	return []widget.Hint{ctx.Hint("hud.ping_or_chat", action.Ping), fly, follow}
}

// wispLessons says what a wisp can do, from the moment that it appears. Each line goes once the player has done that.
type wispLessons struct{ flownTicks fixed.Ticks }

func (l *wispLessons) update(ctx context, t *tick) {
	if ctx.showsWisp() {
		l.flownTicks += t.elapsed
	}
}

func (l *wispLessons) banners(ctx context) (banners []widget.Banner) {
	w, done, isNew := ctx.View.World, &ctx.ownHero().RunStats.Wisp, l.flownTicks < lessonDuration
	switch count := ctx.ownWisp().GemCount; {
	case count > 0 && count >= w.Rules.Wisp.Gems.Capacity:
		banners = append(banners, newBanner("pickup/gem-1", canvas.Gold, "wisp.lesson_full"))
	case done.Gems == 0 && count > 0:
		banners = append(banners, newBanner("pickup/gem-1", canvas.Bright, "wisp.lesson_give"))
	case done.Gems == 0 && isNew:
		banners = append(banners, newBanner("pickup/gem-1", canvas.Bright, "wisp.lesson_gather"))
	}
	if done.Chills == 0 && isNew {
		banner := newBanner("element/frost", canvas.Bright, "wisp.lesson_chill")
		banner.Key = DashPrompt(ctx.Keys)
		banners = append(banners, banner)
	}
	if done.Marks == 0 && (isNew || w.LivingEliteCount() > 0) {
		banners = append(banners, newBanner(eliteGlyph, canvas.Bright, "wisp.lesson_mark"))
	}
	return banners
}

// draw puts the lessons above the hints. On a couch they take turns, above the player's corner.
func (l *wispLessons) draw(ctx context, f *drawSpace) {
	const turn = 4 * fixed.Second
	if !ctx.hasWisp() || ctx.ownWisp().IsFollowing || ctx.UnderMenu || ctx.wheelOpen {
		return
	}
	c, banners := ctx.Canvas, l.banners(ctx)
	area := hintsBox(c.Bounds())
	if ctx.sharesView() && len(banners) > 0 {
		area, banners = ctx.corner, banners[int(c.Now/turn)%len(banners):][:1]
		if canOpenDeadMenus(ctx) { // the hints are in the way
			area.Min.Y = hintsBox(c.Bounds()).Min.Y
		}
	}
	for _, banner := range slices.Backward(banners) {
		height := banner.Size(c, area.Dx()).Y
		area = canvas.Box(area.Min.X, area.Min.Y-height-1, area.Dx(), height)
		banner.Draw(c, area)
		f.keepClear = append(f.keepClear, banner.StackedBox(c, area, canvas.AlignCenter))
	}
}

// wispStatusBanner says if the death will end, and has the player's coins while the footer is a friend's.
func wispStatusBanner(ctx context) widget.Banner {
	w, banner := ctx.View.Confirmed, widget.Banner{}
	switch {
	case w.Run.BossRevives:
		banner = spectatorBanner(ctx, "glyph/wisp", canvas.Plain, "notice.dead_until_boss")
	case !ctx.showsWisp():
		banner = spectatorBanner(ctx, "glyph/wisp", canvas.Plain, "notice.dead")
	}
	if !ctx.showsWisp() && w.PaysCoins() {
		banner.Text = i18n.Sentences(banner.Text, i18n.T("wisp.earned", w.Payout(ctx.ownHero())))
	}
	return banner
}
