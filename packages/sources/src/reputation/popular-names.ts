// Widely used packages, whose names are worth imitating. Well-known neighbours (preact, tslint, scapy) are listed too,
// since a listed name never gets the note itself.
import type { Ecosystem } from "@cupel/contract";

const NPM = `
@actions/core @angular/cli @angular/common @angular/core @anthropic-ai/claude-code @anthropic-ai/sdk @apollo/client
@aws-sdk/client-s3 @azure/identity @babel/core @babel/parser @babel/preset-env @babel/runtime @emotion/react
@modelcontextprotocol/sdk @mui/material @nestjs/common @nestjs/core @octokit/rest @openai/codex @openzeppelin/contracts
@playwright/test @prisma/client @reduxjs/toolkit @sentry/node @solana/web3.js @supabase/supabase-js
@tanstack/react-query @testing-library/react @types/express @types/node @types/react @typescript-eslint/parser
@vitejs/plugin-react acorn adm-zip ajv angular ansi-regex ansi-styles antd archiver argparse async autoprefixer aws-sdk
axios babel-cli babel-core babel-eslint babel-jest babel-loader bcrypt bcryptjs better-sqlite3 big.js bignumber.js
bitcoinjs-lib bluebird bn.js body-parser bootstrap boxen browserify browserslist bs58 buffer bullmq bytes camelcase
canvas chai chalk chart.js cheerio chokidar classnames clsx coffee-script coffeescript color color-convert color-name
color-string colord colorette colors commander compression concurrently config cookie cookie-parser cookies core-js
cors cross-env cross-fetch cross-spawn crypto-js css-loader cypress date-fns dayjs debug deep-equal deepmerge
discord.js dompurify dotenv drizzle-orm ejs electron elliptic enquirer esbuild eslint eslint-config-prettier
eslint-plugin-import eslint-plugin-prettier eslint-plugin-react eslint-scope esprima ethers event-stream eventemitter2
eventemitter3 events execa express express-session fast-glob fast-xml-parser fastify figlet firebase firebase-admin
form-data formik framer-motion fs-extra gatsby gaxios glob globals globby googleapis got graceful-fs graphql grunt gulp
handlebars hardhat helmet highlight.js hono http-errors http-proxy http-proxy-middleware http-server husky iconv-lite
immer immutable inherits inquirer ioredis is-number isarray jasmine jest jquery js-cookie js-yaml jsdom json5
jsonwebtoken jszip karma knex koa langchain left-pad lerna lint-staged lodash lodash-es log4js loglevel lru-cache
lucide-react luxon mariadb markdown-it marked micromatch mime mime-types minimatch minimist mkdirp mocha moment
moment-timezone mongodb mongoose morgan mssql multer mustache mysql mysql2 nan nanoid next next-auth noblox.js
node-fetch node-forge node-gyp node-sass nodemailer nodemon npm nuxt object-assign object.assign openai passport
path-to-regexp picocolors picomatch pino playwright pm2 pnpm postcss preact prettier prisma prompt prompts prop-types
protobufjs puppeteer puppeteer-core query-string querystring ramda react react-dom react-hook-form react-icons
react-is react-native react-redux react-router react-router-dom react-scripts readable-stream redis redux
reflect-metadata request resolve rimraf rollup rxjs safe-buffer safer-buffer sass semver sequelize sharp shelljs sinon
socket.io socket.io-client source-map sqlite sqlite3 string-width strip-ansi stripe styled-components stylelint
superagent supertest supports-color svelte swiper tailwindcss terser three through through2 ts-jest ts-loader ts-node
tslib tslint tsx turbo twilio typeorm typescript ua-parser-js uglify-js underscore undici uuid validator viem vite
vitest vue vue-router web3 webpack webpack-cli webpack-dev-server winston wrap-ansi ws xlsx xml-js xml2js yaml yargs
yargs-parser yarn zod zustand
`;

const PYPI = `
aiofiles aiohttp alembic ansible anthropic anyio argparse arrow asyncpg attrs awscli azure-core azure-identity babel
bcrypt beautifulsoup4 black bleach boto boto3 botocore build cachetools cattrs ccxt celery certifi cffi chardet
charset-normalizer click colorama coloredlogs colorlog coverage crypto cryptography customtkinter cython datasets
decorator discord-py django djangorestframework dnspython docker docutils elasticsearch fabric faker fastai fastapi
fastmcp filelock flake8 flask flask-cors fsspec gevent gitpython google-api-python-client google-auth
google-cloud-storage greenlet grpcio gunicorn httpcore httplib2 httpx huggingface-hub hypothesis idna
importlib-metadata ipython isort jellyfish jinja2 jmespath joblib jsonschema jupyter keras kubernetes langchain
lightgbm litellm loguru lxml markdown markdown2 markupsafe marshmallow matplotlib mcp msgpack mypy mysqlclient networkx
nltk numba numpy oauthlib openai opencv-python openpyxl orjson packaging pandas paramiko pexpect pillow pip
platformdirs playwright plotly pluggy poetry polars pre-commit protobuf psutil psycopg psycopg-binary psycopg2
psycopg2-binary pyaml pyarrow pyasn1 pyautogui pycparser pycryptodome pycryptodomex pydantic pygame pygments
pyinstaller pyjwt pylint pymongo pymssql pymysql pynacl pyopenssl pyparsing pyperclip pyqt5 pyqt6 pyserial pyspark
pytest pytest-cov python-dateutil python-dotenv pytorch pytz pyyaml redis regex requests requests-oauthlib
requests-toolbelt rich ruff s3transfer scapy scikit-image scikit-learn scipy scrapy seaborn selenium sentry-sdk
setuptools simplejson simpy six solana spacy sphinx sqlalchemy starlette streamlit stripe sympy tabulate tenacity
tensorboard tensorboardx tensorflow termcolor tiktoken tokenizers toml tomli tomlkit torch torchvision tornado tqdm
transformers twine typer typing-extensions tzdata ujson ultralytics urllib3 uvicorn virtualenv web3 websocket-client
websockets werkzeug wheel wrapt xgboost xmltodict
`;

const words = (text: string): string[] => text.trim().split(/\s+/);

export const POPULAR_NAMES: Partial<Record<Ecosystem, string[]>> = { npm: words(NPM), PyPI: words(PYPI) };
