package hud

import (
	"cmp"
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const (
	headlineDuration = 3 * fixed.Second
	// maxHeadlineWait is how long news waits for its turn before it is out of date.
	maxHeadlineWait = 2 * headlineDuration
)

// newsPriority decides what the headline shows first.
type newsPriority uint8

const (
	routineNews newsPriority = iota
	urgentNews
	bossNews // only the latest is true, so it replaces any other of its kind
)

// news is one headline's content.
type news struct {
	announcement
	icon         string
	priority     newsPriority
	left, waited fixed.Ticks
}

func newNews(priority newsPriority, icon string, clr color.RGBA, title, detail msg.Message) news {
	return news{announcement: announcement{title, detail, clr}, icon: icon, priority: priority, left: headlineDuration}
}

// headline announces what changes how the player should fight. Unlike the feed, it is where the player is looking, and shows one
// thing at a time. The rest wait, and so does everything while the world does.
type headline struct {
	queue   []news // by priority, and then oldest first. The first is shown.
	affixes affixIntroductions
}

func (h *headline) update(ctx context, t *tick) {
	if !ctx.worldWaits() {
		h.advance(t.elapsed)
	}
	for i := range t.events {
		if e := &t.events[i]; e.Kind == world.BossKilled { // any advice on the fight is out of date
			h.dropBossNews()
		} else if n, isNews := newsOf(ctx, e); isNews {
			h.add(n)
		}
	}
	if len(h.queue) == 0 && ctx.Canvas.Now >= t.shared.busyUntil {
		if n, isNews := h.affixes.next(ctx); isNews {
			h.add(n)
		}
	}
	if len(h.queue) > 0 {
		t.shared.busyUntil = max(t.shared.busyUntil, ctx.Canvas.Now+1)
	}
}

func (h *headline) advance(elapsed fixed.Ticks) {
	for i := range h.queue {
		if i == 0 {
			h.queue[i].left -= elapsed
		} else {
			h.queue[i].waited += elapsed
		}
	}
	h.queue = slices.DeleteFunc(h.queue, func(n news) bool { return n.left <= 0 || n.waited > maxHeadlineWait })
}

func (h *headline) add(n news) {
	if n.priority == bossNews {
		h.dropBossNews()
	}
	h.queue = append(h.queue, n)
	slices.SortStableFunc(h.queue, func(a, b news) int { return cmp.Compare(b.priority, a.priority) })
}

func (h *headline) dropBossNews() {
	h.queue = slices.DeleteFunc(h.queue, func(n news) bool { return n.priority == bossNews })
}

// newsOf reports false for an event that has no headline.
func newsOf(ctx context, e *world.Event) (_ news, isNews bool) {
	rules, isOwn := ctx.View.Confirmed.Rules, e.Seat == ctx.Seat
	switch e.Kind {
	case world.StageEventAppeared, world.StageEventWon, world.StageEventLost:
		return stageEventNews(ctx, e), true
	case world.MinionsRaised:
		icon := "icon/" + rules.AutoWeapons[e.AutoWeapon].Look
		return newNews(routineNews, icon, canvas.Good, msg.New("feed.army_title"), msg.New("feed.army_detail", e.Amount.Floor())), isOwn
	case world.ClearEarned:
		return newNews(urgentNews, "glyph/crown", canvas.Gold, msg.New("feed.survived_title"), msg.New("feed.survived_detail")), true
	case world.HeroDied:
		return newNews(urgentNews, "icon/wisp", canvas.Info, msg.New("wisp.died_title"), msg.New("wisp.died_detail")), isOwn && ctx.hasWisp()
	case world.HeroCaughtUp:
		return newNews(urgentNews, "glyph/buffed", canvas.Good, msg.New("wisp.back_title"), msg.New("wisp.back_detail", e.Amount.Floor())), isOwn
	case world.TideWarned:
		return newNews(urgentNews, "icon/tide", canvas.Gold, msg.New("water.tide_title"), msg.New("water.tide_detail")), true
	case world.FormationSpawned:
		title, detail := formationWarning(e)
		return newNews(urgentNews, "glyph/skull", canvas.Bad, title, detail), isOwn
	case world.PhylacteryBroken:
		title, detail := phylacteryNews(e.Amount.Floor())
		return newNews(bossNews, "glyph/shield", canvas.Good, title, detail), true
	case world.WeakPointBroken:
		return newNews(bossNews, "glyph/heart", canvas.Gold, msg.New("feed.shell_broken_title"), msg.New("feed.staggered_detail")), true
	case world.BossStaggered:
		icon := "face/" + rules.Enemies[e.Enemy].Look
		return newNews(bossNews, icon, canvas.Gold, msg.New("feed.staggered_title"), msg.New("feed.staggered_detail")), true
	}
	return news{}, false
}

// formationWarning names a formation, and says where it comes from if it has a side.
func formationWarning(e *world.Event) (title, detail msg.Message) {
	from := [...]msg.ID{"feed.from_left", "feed.from_top", "feed.from_right", "feed.from_bottom"}[e.Heading/fixed.QuarterTurn]
	switch data.FormationShape(e.Amount.Floor()) {
	case data.Wall:
		return msg.New("feed.wall_title"), msg.New("feed.wall_detail", msg.New(from))
	case data.Stampede:
		return msg.New("feed.stampede_title"), msg.New("feed.stampede_detail", msg.New(from))
	case data.Pincer:
		return msg.New("feed.pincer_title"), msg.New("feed.pincer_detail")
	case data.SpiralArm:
		return msg.New("feed.spiral_title"), msg.New("feed.spiral_detail")
	default:
		return msg.New("feed.ring_title"), msg.New("feed.ring_detail")
	}
}

func (h *headline) draw(ctx context, f *drawSpace) {
	const iconWidth, frameHeight = 26, 19
	if len(h.queue) == 0 {
		return
	}
	c, shown := ctx.Canvas, &h.queue[0]
	title, detail := i18n.Upper(i18n.Text(shown.title)), i18n.Text(shown.detail)
	width := min(iconWidth+max(c.TextWidth(canvas.Heading, title), c.TextWidth(canvas.Body, detail))+2*margin, f.notices.Dx())
	height := frameHeight + c.ParagraphHeight(canvas.Body, width-iconWidth-margin, detail)
	if height >= f.notices.Dy() {
		return
	}
	box := canvas.Centered(canvas.CutTop(&f.notices, height+1), width, height)
	c.Opacity = min(tickFraction(shown.left, fadeDuration), ctx.panelOpacity(box))
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), shown.color)
	c.DrawSprite(canvas.CutLeft(&box, iconWidth), shown.icon)
	canvas.CutTop(&box, 3)
	canvas.CutRight(&box, margin)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(shown.color), title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), detail)
}
