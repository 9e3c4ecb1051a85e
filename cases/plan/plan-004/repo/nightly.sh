#!/bin/sh
curl -s -X POST localhost:3000/plan > /dev/null 2>&1
cp /tmp/routes.json /srv/drivers/today.json
exit 0
