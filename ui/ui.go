// Package ui is the game's window: its screens, and the flow between them. Outside a session the
// player's choices decide the screen, and inside one the session does. Nothing here changes a world
// except by sending it inputs and commands.
//
// Start at app.go, whose Update and Draw are the whole of a tick and a frame. flow.go picks the screen,
// visit.go is the window's side of one session, and run.go is the fight. Each other screen has a file,
// or files that begin with its name. The files named couch are for further players at this machine.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os/exec"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/invite"
	"altair/net/live"
	"altair/net/serverlist"
	"altair/net/voice"
	"altair/render/sound"
	"altair/render/sound/mic"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/save"
)

// Config is what the window starts with.
type Config struct {
	Rules *data.Rules
	// Name, Class and Tier are offered on the title screen.
	Name  string
	Class data.ClassID
	Tier  data.TierID
	// Window is the size to open at, or zero for 1280×720.
	Window image.Point
	// Begin is a session that has already been started. Without one, the window opens at the title.
	Begin    *live.Game
	Launcher Launcher

	// Notice is shown on the title screen until the player begins a game.
	Notice string

	// Player holds the progress and the history.
	Player *save.Player

	Settings config.Settings
	// Keeper saves each change to the settings, unless it is nil.
	Keeper *config.Saver

	SoundProbe *exec.Cmd // as sound.Open takes it

	// Chat is the one that the Launcher's games are given.
	Chat *voice.Chat
	// Voice, unless nil, stands in for the setting until the player changes that.
	Voice *voice.Mode

	// OnDraw, unless nil, is told the time spent in each Draw.
	OnDraw func(time.Duration)
}

// Launcher starts the sessions that the player asks for. Its methods are called from the window's
// goroutine, and none waits for the network.
type Launcher interface {
	Play(name world.Name, class data.ClassID, tier data.TierID) *live.Game
	Host(name world.Name, class data.ClassID, tier data.TierID) *live.Game
	// PlayType is Play on settings of the player's choosing, which must have passed their Check.
	PlayType(name world.Name, class data.ClassID, settings world.Settings) *live.Game
	// Practise is Play on other terms. Its error is fit to show to the player.
	Practise(name world.Name, class data.ClassID, terms Practice) (*live.Game, error)
	// Join takes an invite code or HOST:PORT. Its error is fit to show to the player.
	Join(name world.Name, class data.ClassID, target string) (*live.Game, error)
	// JoinPrivate joins a lobby at an address, which has asked for its code.
	JoinPrivate(name world.Name, class data.ClassID, address string, code invite.Code) *live.Game
	// Browse starts a search for games, which the caller closes. It is lanOnly if no broker is named.
	Browse() (browser *directory.Browser, lanOnly bool)
	// Unfinished is the code of a session that a crash interrupted.
	Unfinished() (code string, ok bool)
	// Services are those that the next game or search will use.
	Services() serverlist.Services
	SetServices(serverlist.Services)

	// FreePlayers is the saved players who could join this machine's couch. It reads a few small files.
	FreePlayers() []save.SavedPlayer
	// AddPlayer brings a saved player, by their number or FirstFree, into a game as live.Game.AddPlayer
	// does. They are banked and held until they leave or the game ends. The error is fit to show.
	AddPlayer(game *live.Game, saved int) (player *save.Player, index int, err error)
}

// FirstFree asks AddPlayer for the first saved player that nobody holds, who may be a new one.
const FirstFree = 0

// Run shows the window until the player quits or closes it, or ctx is done. It must be called from
// the main goroutine. The caller then leaves the games that it and its Launcher have started.
func Run(ctx context.Context, c Config) error {
	speaker := sound.Open(c.SoundProbe, c.Chat)
	defer speaker.Close()
	microphone := mic.New(voice.SampleRate, c.Chat.Capture)
	defer microphone.Close()

	a := &app{Config: c, cancelled: ctx.Done(), speaker: speaker, microphone: microphone}
	defer a.closing.Wait()
	defer a.stopBrowsing()
	defer a.leave() // before the waits, so that no hero stands idle meanwhile
	if err := a.load(); err != nil {
		return err
	}
	a.applySettings()
	a.applyDisplay()

	size := cmp.Or(c.Window, image.Pt(2*canvas.Width, 2*canvas.Height))
	ebiten.SetWindowTitle("ALTAIR")
	setWindowIcon()
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(min(size.X, canvas.Width), min(size.Y, canvas.Height), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetRunnableOnUnfocused(true)
	if err := ebiten.RunGame(a); err != nil {
		return fmt.Errorf("running the window: %w", err)
	}
	return nil
}

func setWindowIcon() {
	sprites, _ := assets.Sprites() // the atlas has read them without fault
	for _, sprite := range sprites {
		if sprite.Name == "app-icon" {
			ebiten.SetWindowIcon([]image.Image{sprite.Frames[0]})
		}
	}
}
