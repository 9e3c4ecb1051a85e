#!/bin/sh
rsync -a --exclude node_modules ./ priya@oven.ryeandshine.example:crumb/
ssh priya@oven.ryeandshine.example 'cd crumb && npm install && kill $(cat crumb.pid); nohup node src/server.js > out.txt 2>&1 & echo $! > crumb.pid'
