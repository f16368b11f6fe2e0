package web

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/coder/websocket"
)

func TestASocketHasTheChangesUntilTheServerListensElsewhere(t *testing.T) {
	g := newTable(t, sample(t))
	check(t, g.Listen(Loopback+":0"))
	g.show(2, 0)
	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, g.URL()+"events", nil)
	check(t, err)
	defer socket.CloseNow() //nolint:errcheck // the server has closed it
	_, data, err := socket.Read(ctx)
	check(t, err)
	var first change
	check(t, json.Unmarshal(data, &first))
	if first.Status.Day != 2 || g.Viewers() != 1 {
		t.Errorf("%d viewers, and the first message is %s", g.Viewers(), data)
	}

	// This is how the GM takes the page off the network.
	check(t, g.Listen(Loopback+":0"))
	for err == nil {
		_, _, err = socket.Read(ctx)
	}
	if ctx.Err() != nil {
		t.Error("the socket stayed open")
	}
}
