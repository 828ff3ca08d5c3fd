// Package run is the screen of a run in progress: the scene, and a HUD for each local player. Players who
// fight each other get a split screen, and otherwise they share one view.
package run

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/hud"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/gathering"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/pause"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

// Screen lasts for one run.
type Screen struct {
	*menu.Context
	session *sessionui.Session
	shared  menuentries.Shared
	looks   *render.Looks

	views       []*playerView
	startPaused bool
	dead        world.SeatSet // the local players who were dead in the last update
}

// playerView is one local player's part of the screen.
type playerView struct {
	player  *client.Player
	hud     *hud.HUD
	picture *ebiten.Image // only on a split screen

	comesBackFrom fixed.Ticks // when input may first take the hero back from the bot
	controlsUntil fixed.Ticks // when a couch player's controls stop being shown
}

func New(ctx *menu.Context, session *sessionui.Session, shared menuentries.Shared, looks *render.Looks) *Screen {
	session.Scene = render.NewScene(looks)
	// A player who rejoins after crashing in the pause menu still has their pause vote.
	startPaused := session.World().Seats[session.Player.Seat].WantsPause
	return &Screen{Context: ctx, session: session, shared: shared, looks: looks, startPaused: startPaused}
}

func (*Screen) Name() string { return "run" }

// ShowsReticle reports whether the HUD draws a reticle in place of the system's cursor.
func (s *Screen) ShowsReticle() bool { return s.views[0].hud.ShowsReticle() }

func (s *Screen) Update(in *input.State) bool {
	s.updateChoosingPlayers(in)
	s.syncViews()
	s.closeMenusOnRevival()
	if s.session.IsGathering() && s.HasInput(in) {
		s.Open(gathering.New(s.Context, s.session, s.shared))
		in = &input.State{}
	} else if cause, opens := s.pauseCause(in); opens {
		s.Open(pause.New(s.Context, s.session, s.shared, cause))
		s.startPaused, in = false, &input.State{}
		s.views[0].hud.UnderMenu = true // before it sees that its keys were let go
	}
	for i, v := range s.views {
		own := *s.session.Devices.InputOf(v.player, in)
		s.comeBackOnInput(v, &own)
		s.holdControlsUnderMenu(v)
		s.inViewport(i, func(zoom float64) {
			own.Pointer = image.Pt(int(float64(own.Pointer.X)/zoom), int(float64(own.Pointer.Y)/zoom))
			v.hud.AssignCorner(i, len(s.couchHUD()))
			s.sendControls(v, &own)
		})
	}
	s.session.Focus = s.focus()
	return true
}

// sendControls turns a tick's input into the controls that the session sends.
func (s *Screen) sendControls(v *playerView, in *input.State) {
	v.hud.AimsByMovement = s.session.Settings.Aim == config.AimByMovement
	controls := v.hud.Update(s.session.Events, in)
	if s.session.Devices.NeedsAimAssist(v.player) {
		controls = hud.ApplyAimAssist(s.session.View.World, v.player.Seat, controls)
	}
	v.player.SetInput(controls)
}

// syncViews keeps a view for each seated player, as couch players come and go.
func (s *Screen) syncViews() {
	var views []*playerView
	for _, p := range slices.DeleteFunc(s.session.Players(), s.isChoosing) {
		if i := slices.IndexFunc(s.views, func(v *playerView) bool { return v.player == p && v.hud.Seat == p.Seat }); i >= 0 {
			views = append(views, s.views[i])
		} else {
			views = append(views, &playerView{player: p, hud: s.newHUD(p), controlsUntil: s.Canvas.Now + controlsDuration})
		}
	}
	s.views = views
}

func (s *Screen) newHUD(p *client.Player) *hud.HUD {
	session := s.session
	player := hud.Player{
		Seat: p.Seat, View: &session.View, Status: &session.Status.Status, Online: session.Status.Online, Send: p.Send,
		Context: menu.Context{Canvas: s.Canvas, Sounds: s.Sounds, Keys: session.Devices.ReaderFor(p)},
		Scene:   session.Scene, Voices: &session.Party.Voices,
	}
	if p == session.Player {
		player.TutorialStore = tutorialStore{session}
	} else if session.World().Mode().SplitScreen {
		player.Scene = render.NewScene(s.looks)
	}
	s.offerDeadMenus(&player, p)
	return hud.New(player)
}

func (s *Screen) isSplit() bool { return len(s.views) > 1 && s.session.World().Mode().SplitScreen }

// couchHUD is nil unless several players share the view.
func (s *Screen) couchHUD() (couch hud.Couch) {
	if len(s.views) > 1 && !s.isSplit() {
		for _, v := range s.views {
			couch = append(couch, v.hud)
		}
	}
	return couch
}

// focus is the first player's focus, extended to everyone who shares the view.
func (s *Screen) focus() render.Focus {
	focus := s.views[0].hud.Focus()
	for _, h := range s.couchHUD() {
		own := h.Focus()
		focus.Own, focus.Highlight = focus.Own|own.Own, focus.Highlight|own.Highlight
		focus.Couch = s.session.World().Seats[h.Seat].Machine
	}
	return focus
}

// inViewport sets the canvas up for the i-th HUD, and passes work its zoom. Only the HUD is zoomed, so that
// menus keep their size. A split screen has no room for a larger HUD.
func (s *Screen) inViewport(i int, work func(zoom float64)) {
	c := s.Canvas
	if s.isSplit() {
		c.WithViewport(s.views[i].picture, s.splitRect(i).Size(), func() { work(1) })
		return
	}
	usual := c.Scale()
	c.SetZoom(s.session.Settings.HUDSize)
	work(c.Scale() / usual)
	c.SetZoom(1)
}

// splitRect is the i-th view's area in pixels: two views are side by side, and three or four take a quarter each. The
// first is at the origin, so the mouse needs no offset.
func (s *Screen) splitRect(i int) image.Rectangle {
	window := s.Canvas.WindowSize()
	gap, rows := max(window.Y/180, 1), (len(s.views)+1)/2
	return canvas.Column(canvas.Row(image.Rectangle{Max: window}, i/2, rows, gap), i%2, 2, gap)
}

// DrawBackground paints the scene. A split screen's HUDs are drawn here too, into each view's picture.
func (s *Screen) DrawBackground(f menu.Frame, visibility menu.Visibility) {
	for _, v := range s.views {
		v.hud.UnderMenu = visibility != menu.OnTop
	}
	switch {
	case visibility == menu.Hidden:
		s.session.DrawScene(f)
		s.Canvas.DimWindow(menu.BackdropDim)
	case s.isSplit():
		s.drawSplit(f)
	default:
		s.session.DrawScene(f)
	}
}

func (s *Screen) drawSplit(f menu.Frame) {
	frameView, banners := s.session.FrameView(), s.session.Banners()
	s.Canvas.Fill(s.Canvas.Bounds(), canvas.Dark)
	for i, v := range s.views {
		rect, focus := s.splitRect(i), v.hud.Focus()
		if size := image.Pt(max(rect.Dx(), 1), max(rect.Dy(), 1)); v.picture == nil || v.picture.Bounds().Size() != size {
			v.picture = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
		}
		focus.Split, v.hud.Scene.SceneOptions = true, s.session.Settings.SceneOptions
		v.hud.Scene.Draw(v.picture, frameView, focus, f.Elapsed)
		s.inViewport(i, func(float64) { v.hud.DrawSplitScreen(banners) })
		banners = banners[:1] // every view shows the warning, but only the first shows the other banners
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(rect.Min.X), float64(rect.Min.Y))
		f.Window.DrawImage(v.picture, &op)
	}
}

func (s *Screen) Draw() {
	switch c, couch := s.Canvas, s.couchHUD(); {
	case couch != nil:
		s.inViewport(0, func(float64) { couch.Draw(s.session.Banners()) })
	case !s.isSplit():
		s.inViewport(0, func(float64) { s.views[0].hud.Draw(s.session.Banners()) })
	case len(s.views) == world.MaxLocalPlayers-1:
		spare := canvas.Column(canvas.Row(c.Bounds(), 1, 2, 0), 1, 2, 0)
		c.DrawText(spare.Sub(image.Pt(0, 12)), canvas.Heading.WithColor(canvas.Muted).Centered(), i18n.T("couch.room_for_more"))
		widget.DrawHints(c, spare.Add(image.Pt(0, 8)), s.session.Devices.JoinHints()...)
	}
	s.drawCouchCards()
}

// tutorialStore keeps the completed hints in the settings.
type tutorialStore struct{ session *sessionui.Session }

func (t tutorialStore) HintCompleted(hint string) bool {
	return slices.Contains(t.session.Settings.SeenHints, hint)
}

func (t tutorialStore) CompleteHint(hint string) {
	t.session.ChangeSettings(func(s *config.Settings) { s.SeenHints = append(slices.Clip(s.SeenHints), hint) })
}
