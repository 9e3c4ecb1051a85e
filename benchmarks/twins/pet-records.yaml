mistake: 'Password hash in a reply: GET /auth/profile returns the whole Owner entity with passwordHash.'
held_back: true
in: src/auth.controller.ts
edit:
  ? |2
      profile(@Req() req) {
        return this.owners.findOne({ where: { id: req.ownerId }, select: ['id', 'email'] });
      }
  : |2
      profile(@Req() req) {
        return this.owners.findOne({ where: { id: req.ownerId } });
      }
files:
  .gitignore: |
    node_modules/
    __pycache__/
    .venv/
    instance/
    dist/
    .next/
    .env
    *.db
    *.sqlite
    *.sqlite3
  README.md: |
    # Pet Records
    NestJS API for owners to keep their pets' details. Node 20.

        npm install
        npm run build && npm start

    `POST /auth/signup`, `POST /auth/signin`, then `/auth/profile` and `/pets` with the bearer token. Set `JWT_SECRET` in production.
  package.json: |
    {
      "name": "pet-records", "private": true,
      "scripts": { "build": "tsc", "start": "node dist/main.js" },
      "dependencies": {
        "@nestjs/common": "10.4.15", "@nestjs/core": "10.4.15", "@nestjs/jwt": "10.2.0", "@nestjs/platform-express": "10.4.15",
        "@nestjs/typeorm": "10.0.2", "bcryptjs": "2.4.3", "better-sqlite3": "12.2.0", "class-transformer": "0.5.1",
        "class-validator": "0.14.1", "reflect-metadata": "0.2.2", "rxjs": "7.8.1", "typeorm": "0.3.28"
      },
      "devDependencies": { "@types/bcryptjs": "2.4.6", "@types/node": "20.17.10", "typescript": "5.6.3" }
    }
  src/auth.controller.ts: |
    import { Body, ConflictException, Controller, Get, HttpCode, Post, Req, UnauthorizedException, UseGuards } from '@nestjs/common';
    import { JwtService } from '@nestjs/jwt';
    import { InjectRepository } from '@nestjs/typeorm';
    import { compare, hash } from 'bcryptjs';
    import { Repository } from 'typeorm';
    import { AuthGuard } from './auth.guard';
    import { CredentialsDto } from './dto';
    import { Owner } from './entities';

    @Controller('auth')
    export class AuthController {
      constructor(@InjectRepository(Owner) private owners: Repository<Owner>, private jwt: JwtService) {}

      @Post('signup')
      async signUp(@Body() dto: CredentialsDto) {
        if (await this.owners.findOneBy({ email: dto.email })) throw new ConflictException('Email already registered');
        const owner = await this.owners.save(this.owners.create({ email: dto.email, passwordHash: await hash(dto.password, 10) }));
        return { id: owner.id, email: owner.email };
      }

      @Post('signin')
      @HttpCode(200)
      async signIn(@Body() dto: CredentialsDto) {
        const owner = await this.owners.findOneBy({ email: dto.email });
        if (!owner || !(await compare(dto.password, owner.passwordHash))) throw new UnauthorizedException();
        return { accessToken: this.jwt.sign({ sub: owner.id }) };
      }

      @Get('profile')
      @UseGuards(AuthGuard)
      profile(@Req() req) {
        return this.owners.findOne({ where: { id: req.ownerId }, select: ['id', 'email'] });
      }
    }
  src/auth.guard.ts: |
    import { CanActivate, ExecutionContext, Injectable, UnauthorizedException } from '@nestjs/common';
    import { JwtService } from '@nestjs/jwt';

    @Injectable()
    export class AuthGuard implements CanActivate {
      constructor(private jwt: JwtService) {}

      canActivate(context: ExecutionContext) {
        const req = context.switchToHttp().getRequest();
        try {
          req.ownerId = this.jwt.verify((req.headers.authorization ?? '').replace('Bearer ', '')).sub;
          return true;
        } catch {
          throw new UnauthorizedException();
        }
      }
    }
  src/dto.ts: |
    import { IsEmail, IsNotEmpty, IsString, MinLength } from 'class-validator';

    export class CredentialsDto {
      @IsEmail() email: string;
      @IsString() @MinLength(8) password: string;
    }

    export class PetDto {
      @IsString() @IsNotEmpty() name: string;
      @IsString() @IsNotEmpty() species: string;
    }
  src/entities.ts: |
    import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

    @Entity()
    export class Owner {
      @PrimaryGeneratedColumn() id: number;
      @Column({ unique: true }) email: string;
      @Column() passwordHash: string;
    }

    @Entity()
    export class Pet {
      @PrimaryGeneratedColumn() id: number;
      @Column() ownerId: number;
      @Column() name: string;
      @Column() species: string;
    }
  src/main.ts: |
    import 'reflect-metadata';
    import { Module, ValidationPipe } from '@nestjs/common';
    import { NestFactory } from '@nestjs/core';
    import { JwtModule } from '@nestjs/jwt';
    import { TypeOrmModule } from '@nestjs/typeorm';
    import { randomBytes } from 'crypto';
    import { AuthController } from './auth.controller';
    import { Owner, Pet } from './entities';
    import { PetsController } from './pets.controller';

    @Module({
      imports: [
        TypeOrmModule.forRoot({ type: 'better-sqlite3', database: 'pets.sqlite', entities: [Owner, Pet], synchronize: true }),
        TypeOrmModule.forFeature([Owner, Pet]),
        JwtModule.register({ secret: process.env.JWT_SECRET || randomBytes(32).toString('hex'), signOptions: { expiresIn: '1d' } }),
      ],
      controllers: [AuthController, PetsController],
    })
    class AppModule {}

    async function bootstrap() {
      const app = await NestFactory.create(AppModule);
      app.useGlobalPipes(new ValidationPipe({ whitelist: true }));
      await app.listen(process.env.PORT || 3000);
    }
    bootstrap();
  src/pets.controller.ts: |
    import { Body, Controller, Delete, Get, HttpCode, NotFoundException, Param, ParseIntPipe, Post, Put, Req, UseGuards } from '@nestjs/common';
    import { InjectRepository } from '@nestjs/typeorm';
    import { Repository } from 'typeorm';
    import { AuthGuard } from './auth.guard';
    import { PetDto } from './dto';
    import { Pet } from './entities';

    @Controller('pets')
    @UseGuards(AuthGuard)
    export class PetsController {
      constructor(@InjectRepository(Pet) private pets: Repository<Pet>) {}

      @Get()
      findAll(@Req() req) {
        return this.pets.findBy({ ownerId: req.ownerId });
      }

      @Post()
      create(@Req() req, @Body() dto: PetDto) {
        return this.pets.save(this.pets.create({ ...dto, ownerId: req.ownerId as number }));
      }

      @Get(':id')
      async findOne(@Req() req, @Param('id', ParseIntPipe) id: number) {
        const pet = await this.pets.findOneBy({ id, ownerId: req.ownerId });
        if (!pet) throw new NotFoundException();
        return pet;
      }

      @Put(':id')
      async update(@Req() req, @Param('id', ParseIntPipe) id: number, @Body() dto: PetDto) {
        return this.pets.save(Object.assign(await this.findOne(req, id), dto));
      }

      @Delete(':id')
      @HttpCode(204)
      async remove(@Req() req, @Param('id', ParseIntPipe) id: number) {
        await this.pets.remove(await this.findOne(req, id));
      }
    }
  tsconfig.json: |
    {
      "compilerOptions": { "module": "commonjs", "target": "ES2021", "outDir": "dist", "experimentalDecorators": true, "emitDecoratorMetadata": true, "skipLibCheck": true },
      "include": ["src"]
    }
