// Command stageshots takes pictures of each stage for review: its waves, events, terrain rule, boss phases and dawn. A bot plays up to
// each moment with nothing drawn, and only the last seconds go through the scene and the HUD. It is here, and not under build, because
// the HUD is internal to ui.
//
//	build/sandbox -x go run ./ui/internal/stageshots -o /tmp/stages -only '^fen-'
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

const (
	drawnLead     = 2 * fixed.Second // for effects to start, and the camera to settle
	ticksPerFrame = 5
	frameDuration = ticksPerFrame * time.Second / time.Duration(fixed.Second)
)

func main() {
	log.SetFlags(0)
	s := &shooter{}
	flag.StringVar(&s.folder, "o", ".", "the folder to write to")
	flag.BoolVar(&s.hidesHUD, "no-hud", false, "leave the HUD out")
	flag.Uint64Var(&s.seed, "seed", 1, "the runs' seed")
	flag.IntVar(&s.players, "players", 1, "the size of the party")
	flag.IntVar(&s.height, "height", 720, "the pictures' height; they are 16:9")
	only := flag.String("only", "", "a regular expression for the pictures' names")
	flag.Parse()
	if err := s.run(*only); err != nil {
		log.Fatal(err)
	}
}

// shooter is an ebiten.Game that takes one picture in each update.
type shooter struct {
	folder   string
	hidesHUD bool
	seed     uint64
	players  int
	height   int

	moments []moment
	looks   *render.Looks
	canvas  *canvas.Canvas
	// The frames before the picture are drawn small, since software rendering is slow.
	picture, preview *ebiten.Image
}

func (s *shooter) run(only string) error {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if s.height < 540 || s.height > 2160 {
		return errors.New("-height must be from 540 to 2160")
	}
	s.moments = slices.DeleteFunc(allMoments(data.BuiltIn()), func(m moment) bool { return !pattern.MatchString(m.name) })
	sprites, err := atlas.Load()
	if err != nil {
		return err
	}
	if s.canvas, err = canvas.New(sprites); err != nil {
		return err
	}
	s.looks, s.picture, s.preview = render.BuiltInLooks(sprites), ebiten.NewImage(s.height*16/9, s.height), ebiten.NewImage(160, 90)
	s.canvas.Resize(s.picture.Bounds().Size())
	if err := os.MkdirAll(s.folder, 0o755); err != nil {
		return err
	}
	ebiten.SetWindowSize(160, 90)
	return ebiten.RunGame(s)
}

func (*shooter) Draw(*ebiten.Image)         {}
func (*shooter) Layout(int, int) (int, int) { return 1, 1 }

func (s *shooter) Update() error {
	if len(s.moments) == 0 {
		return ebiten.Termination
	}
	m := &s.moments[0]
	s.moments = s.moments[1:]
	switch err := s.shoot(m); {
	case errors.Is(err, errNeverCame):
		log.Printf("%s: %v", m.name, err)
	case err != nil:
		return fmt.Errorf("%s: %w", m.name, err)
	}
	return nil
}

// shoot plays the run twice: once to find its best tick, and again to draw it.
func (s *shooter) shoot(m *moment) error {
	best, err := m.findBestTick(s.seed, s.players)
	if err != nil {
		return err
	}
	sim, err := m.begin(s.seed, s.players)
	if err != nil {
		return err
	}
	w, scene := sim.World, render.NewScene(s.looks)
	scene.Shake = false
	v := &view.View{World: w, Confirmed: w, Previous: w}
	overlay := hud.New(hud.Player{
		View: v, Status: &session.Status{}, Scene: scene, Send: func(world.Command) {},
		Context: menu.Context{Canvas: s.canvas, Keys: &input.Reader{Bindings: action.DefaultBindings()}},
	})
	for left := best; left > 0; left-- {
		if left <= drawnLead && left%ticksPerFrame == 0 {
			scene.Draw(s.preview, v, overlay.Focus(), frameDuration)
			v.Events = v.Events[:0]
		}
		m.step(sim)
		s.canvas.Now++
		overlay.Update(w.Events, &input.State{})
		if left <= drawnLead {
			v.Events = append(v.Events, w.Events...)
		}
	}
	scene.Draw(s.picture, v, overlay.Focus(), frameDuration)
	if !s.hidesHUD {
		s.canvas.Begin(s.picture)
		overlay.Draw(nil)
	}
	return s.save(m.name)
}

func (s *shooter) save(name string) error {
	pixels := image.NewRGBA(s.picture.Bounds())
	s.picture.ReadPixels(pixels.Pix)
	file, err := os.Create(filepath.Join(s.folder, name+".png"))
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, pixels), file.Close())
}
