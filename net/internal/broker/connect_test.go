package broker

import (
	"context"
	"errors"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"altair/net/internal/fakenet"
)

// webSocketConfig points at the handler, served in memory. Proxy variables never apply to localhost.
func webSocketConfig(t *testing.T, handler http.HandlerFunc) Config {
	var streams fakenet.Streams
	server, listener := &http.Server{Handler: handler}, streams.Listen("localhost:1")
	go func() { _ = server.Serve(listener) }() // fails once closed
	t.Cleanup(func() { server.Close() })
	return Config{URL: "ws://ann:secret@localhost:1/mqtt", Dial: streams.Dial}
}

// webSocketBroker puts a WebSocket in front of an in-memory broker. It expects no login in the HTTP headers.
func webSocketBroker(t *testing.T) http.HandlerFunc {
	var streams fakenet.Streams
	fakenet.NewBroker(t.Context(), streams.Listen("broker:1"))
	return func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"mqtt"}})
		if err != nil || socket.Subprotocol() != "mqtt" || r.Header.Get("Authorization")+r.Header.Get("Proxy-Authorization") != "" {
			t.Errorf("handshake with headers %v: %v", r.Header, err)
			return
		}
		defer func() { _ = socket.CloseNow() }()
		front := websocket.NetConn(t.Context(), socket, websocket.MessageBinary)
		back, _ := streams.Dial(context.Background(), "tcp", "broker:1") // the broker is listening
		go func() { _, _ = io.Copy(front, back) }()
		_, _ = io.Copy(back, front)
	}
}

// echoLargeMessage connects and publishes. It returns nil once the message has come back.
func echoLargeMessage(t *testing.T, client *Client) error {
	echoed := errors.New("the message came back")
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	config := &client.config
	config.MaxMessage = 64 << 10 // above the library's default read limit
	config.Ready = func() { client.Publish("echo", make([]byte, config.MaxMessage)) }
	config.Routes = map[string]func([]byte){"echo": func([]byte) { cancel(echoed) }}
	if err := client.RunOnce(ctx); !errors.Is(err, echoed) {
		return err
	}
	return nil
}

func TestLargeMessageCrossesAWebSocket(t *testing.T) {
	if err := echoLargeMessage(t, New(webSocketConfig(t, webSocketBroker(t)))); err != nil {
		t.Errorf("the message did not come back: %v", err)
	}
}

func TestWebSocketRedirectIsNotFollowed(t *testing.T) {
	config := webSocketConfig(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/mqtt" {
			t.Error("the redirect was followed")
		}
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	})
	if err := New(config).RunOnce(t.Context()); err == nil {
		t.Error("connected")
	}
}

func TestCancellingEndsAnUnansweredWebSocketHandshake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := webSocketConfig(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		began := time.Now()
		if err := New(config).RunOnce(ctx); err == nil || time.Since(began) != time.Second {
			t.Errorf("returned %v after %v", err, time.Since(began))
		}
	})
}
