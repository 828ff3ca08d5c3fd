//go:build e2e && linux

package ui

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/save"
)

// lateFightVariable, in the environment, asks for a fight by its game type and window, as in "horde 960x540".
const lateFightVariable = "ALTAIR_LATE_FIGHT"

const (
	lateFightAt    = 19*fixed.Minute + 30*fixed.Second
	lateFightLead  = 6 * fixed.Second // for the horde to close in
	measuredFrames = 60
)

// lateFight is the real window on a real session, whose horde is kept full. It prints a line for each
// frame that it measures.
type lateFight struct {
	*window
	game     *sessionrunner.Game
	measured int
}

func showLateFight(asked string) error {
	var key string
	var width, height int
	if _, err := fmt.Sscanf(asked, "%s %dx%d", &key, &width, &height); err != nil {
		return err
	}
	rules, err := data.Load(nil)
	if err != nil {
		return err
	}
	mode, err := rules.FindMode(key)
	if err != nil {
		return err
	}
	settings := world.DefaultSettings(rules, mode)
	settings.Seed, settings.StartAt, settings.Invulnerable, settings.Bots = 1, lateFightAt-lateFightLead, true, true
	if rules.Modes[mode].HasSwarm() {
		settings.StartAt -= 2 * lateFightLead // a swarm is slow
	}
	home, err := os.MkdirTemp("", "altair")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	var fight lateFight
	c := client.Open(client.Options{
		Folder: save.Folder(home), Game: sessionrunner.Options{Rules: rules, Settings: settings, Bot: true}, FixedSeed: true,
		OnGame: func(game *sessionrunner.Game) { fight.game = game },
	})
	defer c.Close()
	if err := c.Play(); err != nil {
		return err
	}
	fight.window = newWindow(context.Background(), Config{Client: c, SoundProbe: func(ctx context.Context) *exec.Cmd { return exec.CommandContext(ctx, "false") }})
	if err := fight.load(); err != nil {
		return err
	}
	ebiten.SetWindowSize(width, height)
	return ebiten.RunGame(&fight)
}

func (f *lateFight) Update() error {
	if f.measured >= measuredFrames {
		return ebiten.Termination
	}
	f.game.WithConfirmedWorld(func(w *world.World) {
		if w.InRun() && !w.Mode().HasSwarm() { // a swarm keeps itself full
			(&bot.Simulation{World: w}).FillHorde(w.HordeCount() + w.RemainingEnemyCapacity())
		}
	})
	return f.window.Update()
}

// Draw measures its own thread's CPU time, since software rendering competes with it for the processors.
func (f *lateFight) Draw(target *ebiten.Image) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	f.window.Draw(target)
	took := threadTime() - began
	if w := f.worldInPlay(); w != nil && w.Run.Clock >= lateFightAt {
		f.measured++
		fmt.Printf("cpu=%d horde=%d\n", took.Microseconds(), w.HordeCount())
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // fails only for an unknown clock
	return time.Duration(now.Nano())
}
